//! What the vertex shader wrote for each vertex of a draw, as CSV.

use std::cell::RefCell;
use std::rc::Rc;

use vkscope_extraction::Error;

use super::contents::Visit;
use super::store::{Entry, Key, Later};
use super::{Dumper, Export};
use crate::shaded::Shading;

impl Dumper<'_, '_> {
    /// Call this before the draw.
    pub(super) fn start_shading(&mut self, visit: &mut Visit) -> Result<Option<Shading>, Error> {
        if !self.options.exports.contains(&Export::Shaded) {
            return Ok(None);
        }
        Ok(self.recorders.start(visit.draw, visit.probe)?)
    }

    /// Call this after the draw.
    pub(super) fn finish_shading(&mut self, visit: &mut Visit, shading: Shading) -> Result<Later<Entry>, Error> {
        let (origin, file, bytes) =
            (visit.origin(None), format!("{}-shaded.csv", visit.stem()), Rc::new(RefCell::default()));
        if let Ok(recorder) = &shading {
            let (target, landed) = (Rc::clone(&bytes), self.reads.expect());
            recorder.finish(visit.probe, move |read| {
                target.replace(read);
                landed();
            })?;
        }
        let (entry, result) = Later::pair();
        self.reads.then(1, move |store| {
            result.set(match shading.and_then(|recorder| recorder.table(&bytes.take())) {
                Ok(table) => {
                    let key = Key::of(&(format!("{:?}", table.recording), &table.rows));
                    store.once(key, |store| store.derive(file, move |out| table.write_csv(out)))?
                }
                Err(cause) => {
                    let missing = format!("there are no shaded vertices, since {cause}");
                    store.note_missing(&missing, origin);
                    Entry::Missing { missing }
                }
            });
            Ok(())
        });
        Ok(entry)
    }
}
