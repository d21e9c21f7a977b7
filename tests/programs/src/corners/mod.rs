//! Programs that each use one corner of Vulkan which a replay must treat apart. `programs list` leaves them out.

mod binary_shaders;
mod deferred;
mod lone_acquire;
mod names;
mod not_finite;
mod oddities;
mod parts;
mod push_to_all;
mod reaching;
mod sampling;
mod single_sampled;
mod traced;

pub const CORNERS: &[(&str, crate::scenes::Scene)] = &[
    ("binary-shaders", binary_shaders::run),
    ("copied-descriptor", crate::scenes::descriptor_buffer::with_copy),
    ("deferred", deferred::run),
    ("libraries-foreign-state", crate::scenes::pipeline_libraries::with_foreign_state),
    ("lone-acquire", lone_acquire::run),
    ("names", names::run),
    ("not-finite", not_finite::run),
    ("not-finite-origins", not_finite::origins),
    ("oddities", oddities::run),
    ("parts", parts::indirect),
    ("parts-counted", parts::counted),
    ("parts-early", parts::early),
    ("parts-multi", parts::multi),
    ("parts-shuffled", parts::shuffled),
    ("push-to-all", push_to_all::run),
    ("reaching", reaching::run),
    ("sampling", sampling::run),
    ("single-sampled", single_sampled::with_dynamic_rendering),
    ("single-sampled-pass", single_sampled::with_render_pass),
    ("traced", traced::run),
    ("traced-mesh", traced::mesh),
    ("traced-rays", traced::rays),
    ("wide", oddities::wide),
];
