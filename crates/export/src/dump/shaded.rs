//! What the vertex shader wrote for each vertex of a draw, as CSV and as a glTF model.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use vkscope_extraction::Error;
use vkscope_state::PipelineState;

use super::contents::Visit;
use super::meshes::Geometry;
use super::store::{Entry, Key, Later};
use super::{Dumper, Export};
use crate::shaded::Shading;

#[derive(Serialize)]
pub struct ShadedFiles {
    #[serde(skip_serializing_if = "Option::is_none")]
    shaded_vertices: Option<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shaded_gltf: Option<Entry>,
}

pub struct Started {
    shading: Shading,
    /// If a model is wanted.
    geometry: Option<Geometry>,
}

impl Dumper<'_, '_> {
    /// Call this before the draw.
    pub(super) fn start_shading(&mut self, visit: &mut Visit) -> Result<Option<Started>, Error> {
        let (true, Some(PipelineState::Graphics(state))) = (self.options.shades_vertices(), &visit.draw.bindings.state)
        else {
            return Ok(None);
        };
        let Some(shading) = self.recorders.start(visit.draw, visit.probe)? else { return Ok(None) };
        let geometry = self.options.exports.contains(&Export::ShadedGltf).then(|| self.geometry(visit, state, true));
        Ok(Some(Started { shading, geometry: geometry.transpose()? }))
    }

    /// Call this after the draw.
    pub(super) fn finish_shading(
        &mut self,
        visit: &mut Visit,
        Started { shading, geometry }: Started,
    ) -> Result<Later<ShadedFiles>, Error> {
        let (origin, stem, part, bytes) =
            (visit.origin(None), visit.stem(), visit.draw.part, Rc::new(RefCell::default()));
        if let Ok(recorder) = &shading {
            let (target, landed) = (Rc::clone(&bytes), self.reads.expect());
            recorder.finish(visit.probe, move |read| {
                target.replace(read);
                landed();
            })?;
        }
        let (has_table, (files, result)) = (self.options.exports.contains(&Export::Shaded), Later::pair());
        self.reads.then(1, move |store| {
            result.set(match shading.and_then(|recorder| recorder.table(&bytes.take(), part)) {
                Ok(table) => {
                    let key = Key::of(&(format!("{:?}", table.recording), &table.rows));
                    let model = |geometry: Geometry| {
                        let name = (key, format!("{stem}-shaded.glb"), origin);
                        geometry.store_model(store, name, |mesh, textures, are_shared| {
                            table.to_glb(mesh, textures, are_shared)
                        })
                    };
                    let shaded_gltf = geometry.map(model).transpose()?;
                    let write = || {
                        store.once(key, |store| {
                            store.derive(format!("{stem}-shaded.csv"), move |out| table.write_csv(out))
                        })
                    };
                    ShadedFiles { shaded_vertices: has_table.then(write).transpose()?, shaded_gltf }
                }
                Err(cause) => {
                    let missing = format!("there are no shaded vertices, since {cause}");
                    store.note_missing(&missing, origin);
                    let entry = Entry::Missing { missing };
                    ShadedFiles {
                        shaded_vertices: has_table.then(|| entry.clone()),
                        shaded_gltf: geometry.map(|_| entry),
                    }
                }
            });
            Ok(())
        });
        Ok(files)
    }
}
