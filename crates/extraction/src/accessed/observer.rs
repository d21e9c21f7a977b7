//! The replay that finds what each chosen draw accesses.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::value::{RawValue, to_raw_value};
use vkscope_registry::Call;
use vkscope_replay::{Draw, Error, Extras, Observer, Probe, WantedParts};
use vkscope_state::{ArrayName, DrawIndex, Parts, VertexArguments};

use super::addresses::{Table, Tables};
use super::indices::{IndexReads, NamedVertices};
use super::programs::{Program, Programs, array_name};
use super::{Accessed, Key, Measured};
use crate::Choice;

pub struct AccessObserver<'c> {
    choice: &'c Choice,
    programs: Programs,
    tables: Tables,
    indices: IndexReads,
    /// What the current draw runs in place of its own shaders.
    current: Option<(Rc<Program>, Option<Rc<Table>>)>,
    draws: BTreeMap<Key, (Rc<RefCell<Accessed>>, Option<NamedVertices>)>,
    parts: BTreeMap<Key, crate::Draw>,
    /// Each reason that something is not measured, with the first draw that has it.
    causes: BTreeMap<String, (u32, DrawIndex)>,
}

impl<'c> AccessObserver<'c> {
    /// What its replay must turn on.
    pub fn extras() -> Extras {
        Extras::for_instrumented_shaders()
    }

    pub fn new(choice: &'c Choice) -> Self {
        Self {
            choice,
            programs: Programs::default(),
            tables: Tables::default(),
            indices: IndexReads::default(),
            current: None,
            draws: BTreeMap::new(),
            parts: BTreeMap::new(),
            causes: BTreeMap::new(),
        }
    }

    /// Call this once the device has run all draws.
    pub fn finish(self) -> Measured {
        let finish = |(key, (accessed, vertices)): (Key, (Rc<RefCell<Accessed>>, Option<NamedVertices>))| {
            let mut accessed = accessed.take();
            accessed
                .fetched
                .iter_mut()
                .for_each(|(_, named)| *named = vertices.as_ref().and_then(NamedVertices::ranges));
            (key, accessed)
        };
        let note = |(cause, (frame, index))| {
            format!(
                "not all that draw {index} of frame {frame} accessed is known, so a dump has all that it may have: {cause}"
            )
        };
        Measured {
            draws: self.draws.into_iter().map(finish).collect(),
            parts: self.parts,
            notes: self.causes.into_iter().map(note).collect(),
        }
    }

    /// The sequences of generated commands add up to their draw, unless they were chosen.
    fn key(&self, draw: &Draw) -> Key {
        (draw.frame, draw.index, draw.part.filter(|_| self.choice.parts_of(draw.frame, draw.index).is_some()))
    }

    fn find_vertices(
        &mut self,
        draw: &Draw,
        probe: &mut Probe,
        accessed: &mut Accessed,
    ) -> Result<Option<NamedVertices>, Error> {
        let mut arguments = VertexArguments::all_of(draw.call.args());
        let parts = probe.parts(draw)?.filter(|parts| parts.indirect().is_some());
        accessed.part_arguments = indirect_arguments(parts.as_ref())?;
        arguments = parts.map(|parts| parts.vertex_arguments()).or(arguments);
        let Some(mut arguments) = arguments else { return Ok(None) };
        arguments.retain(|part| part.count > 0 && part.instances > 0);
        let named = self.indices.start(draw, &arguments, probe)?;
        accessed.fetched = Some((arguments, None));
        Ok(named)
    }

    fn instrument(&mut self, draw: &Draw, probe: &mut Probe, accessed: &mut Accessed) -> Result<(), Error> {
        let mut start = || {
            if probe.has_replaced_shader() {
                return Err(Error::Device("an experiment replaces one of its shaders".into()));
            }

            let table = self.tables.upload(draw, probe)?;
            let program =
                self.programs.of(draw, table.as_ref().map(|(table, address)| (table.capacity(), *address)), probe)?;
            if program.results.is_some() {
                probe.draw_instead(program.variant.clone())?;
            }
            Ok((program, table.map(|(table, _)| table)))
        };
        let gaps = match start() {
            Ok(started) => self.current.insert(started).0.gaps.clone(),
            Err(Error::Device(cause)) => Vec::from_iter(
                draw.bindings.inputs.iter().filter_map(|binding| Some((binding.array_name()?, cause.clone()))),
            ),
            Err(other) => return Err(other),
        };
        for (array, cause) in gaps {
            accessed.unmeasured.insert(array);
            accessed.notes.insert(format!("not all that it accessed is known: {cause}"));
            self.causes.entry(cause).or_insert((draw.frame, draw.index));
        }
        Ok(())
    }
}

pub fn indirect_arguments(parts: Option<&Parts>) -> Result<Option<Vec<Box<RawValue>>>, Error> {
    let commands = parts.and_then(|parts| Some(parts.indirect()?.commands(&parts.bytes, None)));
    commands.map(|all| all.iter().map(json).collect()).transpose()
}

pub fn json(value: &impl serde::Serialize) -> Result<Box<RawValue>, Error> {
    Ok(to_raw_value(value).map_err(std::io::Error::from)?)
}

impl Observer for AccessObserver<'_> {
    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        self.choice.contains(frame, index)
    }

    fn wanted_parts(&self, frame: u32, index: DrawIndex, call: &Call) -> Option<WantedParts> {
        self.choice.parts_for_variants(frame, index, call)
    }

    fn before_draw(&mut self, draw: &Draw, probe: &mut Probe) -> Result<(), Error> {
        if draw.bindings.shaders.is_empty() {
            return Ok(());
        }
        let key = self.key(draw);
        let entry = Rc::clone(&self.draws.entry(key).or_default().0);
        // Reads of earlier sequences may land meanwhile, so this draw's findings are gathered apart.
        let mut own = Accessed::default();
        if key.2 == draw.part {
            let named = self.find_vertices(draw, probe, &mut own)?;
            self.draws.entry(key).or_default().1 = named;
        }
        self.instrument(draw, probe, &mut own)?;
        let mut accessed = entry.borrow_mut();
        if key.2 == draw.part {
            *accessed = own;
        } else {
            accessed.part_arguments.get_or_insert_default().push(json(&draw.call)?);
            accessed.unmeasured.append(&mut own.unmeasured);
            accessed.notes.append(&mut own.notes);
        }
        Ok(())
    }

    fn after_draw(&mut self, draw: Draw, probe: &mut Probe) -> Result<(), Error> {
        let key = self.key(&draw);
        if key.2.is_some() {
            self.parts.insert(key, crate::Draw::new(draw, |bindings| bindings)?);
        }
        let (Some((program, table)), Some((accessed, _))) = (self.current.take(), self.draws.get(&key)) else {
            return Ok(());
        };
        let Some(results) = program.results.clone() else { return Ok(()) };
        let accessed = Rc::clone(accessed);
        let add = move |bytes: &mut [u8]| {
            let (found, mut accessed) = (program.plan.read(bytes), accessed.borrow_mut());
            for (descriptors, position, kinds) in found.descriptors {
                accessed.add_element(array_name(descriptors), position, kinds);
            }
            found
                .buffers
                .into_iter()
                .for_each(|(descriptors, ranges)| accessed.add_bytes(array_name(descriptors), 0, ranges));
            for (buffer, ranges) in
                table.iter().flat_map(|table| found.chunks.iter().flat_map(|chunk| table.in_buffers(chunk)))
            {
                accessed.add_element(ArrayName::Addresses, buffer, ranges.each_ref().map(Option::is_some));
                accessed.add_bytes(ArrayName::Addresses, buffer, ranges);
            }
            let stray = "a shader followed an address that lies in no buffer whose address the program asked for";
            accessed.notes.extend(found.has_stray_address.then(|| stray.into()));
            Ok(())
        };
        probe.read_scratch(&results, Box::new(add))?;
        probe.clear_scratch(&results)
    }
}
