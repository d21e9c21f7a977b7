//! Asynchronous readbacks, and the work that waits for them.
//!
//! Nothing that is unchanged is read again, unless its bytes are needed and were not kept. Work runs in the order in
//! which it was queued, once every read that was started before it has completed.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use vkscope_replay::{Bounds, Lines, Probe, ReadId, Reading, Source};

use super::store::{Entry, Form, Later, Store};
use crate::landed::{Landed, Landing};
use vkscope_extraction::Error;

/// Bytes that a later draw may need again are kept up to this size, or else only those that the last draw needed.
const MAX_KEPT_BYTES: u64 = 256 << 20;
/// What keeping any bytes costs besides.
const KEPT_OVERHEAD: u64 = 256;
/// Draws with many bindings and little to read would never fill staging memory, and so never see their reads land.
const MAX_WAITING_WEIGHT: usize = 1 << 15;

/// Keeps the bytes of a read.
#[derive(Clone, Default)]
pub struct Held(Rc<OnceCell<Arc<Landed>>>);

impl Held {
    /// For work that was given to [`Reads::then`].
    pub fn landed(&self) -> Arc<Landed> {
        self.0.get().cloned().unwrap_or_default()
    }

    pub fn version(&self) -> Version {
        Version(Rc::downgrade(&self.0))
    }

    /// It is copied only if something else still needs it.
    fn into_landed(self) -> Option<Landed> {
        Rc::unwrap_or_clone(self.0).into_inner().map(Arc::unwrap_or_clone)
    }
}

/// Stands for a [`Held`], without keeping its bytes from being overwritten.
#[derive(Clone)]
pub struct Version(Weak<OnceCell<Arc<Landed>>>);

impl PartialEq for Version {
    fn eq(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0)
    }
}

/// For each line that differs from the source's previous read, its first byte that does and its last.
pub type Spans = Rc<OnceCell<Vec<Range<usize>>>>;

#[derive(Default)]
struct Read {
    has_landed: Cell<bool>,
    /// Each way that it is stored, since two views may show the same bytes as different image files.
    files: RefCell<Vec<(Form, Later<Entry>)>>,
    /// Positions among `files`, with their names.
    unwritten: RefCell<Vec<(usize, String)>>,
    held: RefCell<Weak<OnceCell<Arc<Landed>>>>,
    spans: Spans,
}

impl Read {
    fn held(&self) -> Option<Held> {
        self.held.borrow().upgrade().map(Held)
    }

    fn file(&self, form: Form) -> Option<Later<Entry>> {
        self.files.borrow().iter().find(|(known, _)| *known == form).map(|(_, file)| file.clone())
    }

    fn land(&self, landing: Landing, store: &RefCell<Store>) -> Result<(), Error> {
        let (held, (landed, spans)) = (self.held().unwrap_or_default(), landing.finish());
        self.has_landed.set(true);
        self.spans.get_or_init(|| spans);
        held.0.get_or_init(|| Arc::new(landed));
        self.write(&held, store)
    }

    fn write(&self, held: &Held, store: &RefCell<Store>) -> Result<(), Error> {
        for (position, stem) in self.unwritten.take() {
            let (form, file) = &self.files.borrow()[position];
            file.set(store.borrow_mut().put(&stem, &held.landed(), *form)?);
        }
        Ok(())
    }
}

type Work = Box<dyn FnOnce(&mut Store) -> Result<(), Error>>;

enum Pending {
    Read(Rc<Read>),
    Work(Work),
}

pub struct Fetched {
    /// One for each form.
    pub files: Vec<Later<Entry>>,
    pub held: Option<Held>,
    pub spans: Spans,
}

struct Kept {
    held: Held,
    size: u64,
    last_needed_by: u64,
}

pub struct Reads {
    pub store: Rc<RefCell<Store>>,
    latest: FxHashMap<Source, (ReadId, Rc<Read>)>,
    kept: FxHashMap<Source, Kept>,
    kept_bytes: u64,
    draws: u64,
    /// Each with a weight, which stands for the memory that it takes.
    pending: VecDeque<(Pending, usize)>,
    pending_weight: usize,
}

impl Reads {
    pub fn new(store: Store) -> Self {
        Self {
            store: Rc::new(RefCell::new(store)),
            latest: FxHashMap::default(),
            kept: FxHashMap::default(),
            kept_bytes: 0,
            draws: 0,
            pending: VecDeque::new(),
            pending_weight: 0,
        }
    }

    pub fn start_draw(&mut self) {
        if self.kept_bytes > MAX_KEPT_BYTES {
            self.kept.retain(|_, kept| kept.last_needed_by == self.draws);
            self.kept_bytes = self.kept.values().map(|kept| kept.size).sum();
        }
        self.draws += 1;
    }

    /// Stores the source in each of `forms`, and keeps its bytes if they are `needed`, which gives their size. The
    /// inner error says why it cannot be read. With `within`, it has changed only inside those bounds since that version.
    pub fn fetch(
        &mut self,
        probe: &mut Probe,
        source: Source,
        (forms, stem): (&[Form], &str),
        needed: Option<u64>,
        within: Option<(&Bounds, &Version)>,
    ) -> Result<Result<Fetched, String>, Error> {
        let is_enough = |read: &Read| {
            !read.has_landed.get()
                || read.held().is_some()
                || needed.is_none() && forms.iter().all(|form| read.file(*form).is_some())
        };
        let read = match self.read(probe, source, within, is_enough)? {
            Ok((_, read)) => read,
            Err(cause) => return Ok(Err(cause)),
        };
        let held = needed.map(|size| self.keep(source, &read, size));
        let add = |form| {
            let mut files = read.files.borrow_mut();
            read.unwritten.borrow_mut().push((files.len(), stem.to_owned()));
            let file = Later::default();
            files.push((form, file.clone()));
            file
        };
        let files = forms.iter().map(|form| read.file(*form).unwrap_or_else(|| add(*form))).collect();
        read.held().filter(|_| read.has_landed.get()).map_or(Ok(()), |held| read.write(&held, &self.store))?;
        Ok(Ok(Fetched { files, held, spans: Rc::clone(&read.spans) }))
    }

    pub fn hold(&mut self, probe: &mut Probe, source: Source, size: u64) -> Result<Result<Held, String>, Error> {
        let fetched = self.fetch(probe, source, (&[], ""), Some(size), None)?;
        Ok(fetched.map(|fetched| fetched.held.unwrap_or_default()))
    }

    /// It stays the same for as long as nothing writes the source. `None` if that cannot be read.
    pub fn version(&mut self, probe: &mut Probe, source: Source) -> Result<Option<ReadId>, Error> {
        Ok(self.read(probe, source, None, |_| true)?.ok().map(|(id, _)| id))
    }

    /// Whether its bytes as they are now have been read.
    pub fn has_current(&self, probe: &Probe, source: Source) -> bool {
        self.latest.get(&source).is_some_and(|(id, _)| Some(*id) == probe.unchanged(source))
    }

    fn keep(&mut self, source: Source, read: &Read, size: u64) -> Held {
        let (held, size) = (read.held().unwrap_or_default(), size + KEPT_OVERHEAD);
        read.held.replace(Rc::downgrade(&held.0));
        let replaced = self.kept.insert(source, Kept { held: held.clone(), size, last_needed_by: self.draws });
        self.kept_bytes = self.kept_bytes + size - replaced.map_or(0, |kept| kept.size);
        held
    }

    fn read(
        &mut self,
        probe: &mut Probe,
        source: Source,
        within: Option<(&Bounds, &Version)>,
        is_enough: impl Fn(&Read) -> bool,
    ) -> Result<Result<(ReadId, Rc<Read>), String>, Error> {
        let unchanged = probe.unchanged(source);
        let known = self.latest.get(&source).filter(|(id, _)| Some(*id) == unchanged);
        let files = match known {
            Some((id, read)) if is_enough(read) => return Ok(Ok((*id, Rc::clone(read)))),
            // The next read brings the same bytes, so it stands for the earlier files too.
            Some((_, read)) => read.files.take(),
            None => Vec::new(),
        };
        let read = Rc::new(Read { files: files.into(), ..Read::default() });
        let (target, store, mut landing) = (Rc::clone(&read), Rc::clone(&self.store), None);
        let mut before = self.kept.get(&source).map(|kept| kept.held.clone());
        let within = within.filter(|(_, since)| before.as_ref().is_some_and(|before| before.version() == **since));
        let receiver = move |lines: Lines| {
            landing.get_or_insert_with(|| Landing::over(before.take().and_then(Held::into_landed))).write(lines);
            landing.take_if(|_| lines.is_last).map_or(Ok(()), |landing| Ok(target.land(landing, &store)?))
        };
        probe.forget(source);
        let reading = probe.lines(source, within.map(|(bounds, _)| bounds), receiver)?;
        Ok(match reading {
            Reading::Impossible(cause) => Err(cause),
            Reading::Started(id) | Reading::Unchanged(id) => {
                self.latest.insert(source, (id, Rc::clone(&read)));
                self.push(Pending::Read(Rc::clone(&read)), 1);
                Ok((id, read))
            }
        })
    }

    /// For a read that is not of a source. Later work waits until the result is called.
    pub fn expect(&mut self) -> impl FnOnce() + use<> {
        let read = Rc::new(Read::default());
        self.push(Pending::Read(Rc::clone(&read)), 1);
        move || read.has_landed.set(true)
    }

    pub fn then(&mut self, weight: usize, work: impl FnOnce(&mut Store) -> Result<(), Error> + 'static) {
        self.push(Pending::Work(Box::new(work)), weight);
    }

    fn push(&mut self, pending: Pending, weight: usize) {
        self.pending.push_back((pending, weight));
        self.pending_weight += weight;
    }

    /// Does the work that can be done, and waits for the device if too much is left.
    pub fn catch_up(&mut self, probe: &mut Probe) -> Result<(), Error> {
        self.advance()?;
        if self.pending_weight > MAX_WAITING_WEIGHT {
            probe.wait_for_reads()?;
            self.advance()?;
        }
        Ok(())
    }

    pub fn advance(&mut self) -> Result<(), Error> {
        while !matches!(self.pending.front(), Some((Pending::Read(read), _)) if !read.has_landed.get())
            && let Some((pending, weight)) = self.pending.pop_front()
        {
            self.pending_weight -= weight;
            if let Pending::Work(work) = pending {
                work(&mut self.store.borrow_mut())?;
            }
        }
        Ok(())
    }
}
