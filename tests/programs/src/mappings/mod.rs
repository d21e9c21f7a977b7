//! Programs in which the host and the device share memory closely. Each checks its results by arithmetic, and
//! fails if a write of either side was lost. `programs list` leaves them out.

mod address_forms;
mod both_sides;
mod host_pointer;
mod indirect_addresses;
mod polling;
mod pushed_addresses;
mod reclaimed;

pub const MAPPINGS: &[(&str, crate::scenes::Scene)] = &[
    ("address-forms", address_forms::run),
    ("both-sides-address", both_sides::by_address),
    ("both-sides-after-alias", both_sides::after_alias),
    ("both-sides-bindless", both_sides::bindless),
    ("both-sides-bytes", both_sides::in_bytes),
    ("both-sides-descriptor-buffer", both_sides::by_descriptor_buffer),
    ("host-pointer", host_pointer::run),
    ("host-pointer-twice", host_pointer::twice),
    ("indirect-addresses", indirect_addresses::run),
    ("polling", polling::of_memory),
    ("polling-query", polling::of_query),
    ("pushed-addresses", pushed_addresses::run),
    ("ray-tracing-by-address", crate::scenes::ray_tracing::by_address),
    ("reclaimed", reclaimed::run),
];

/// What the step makes of `words`.
fn stepped(words: &[u32]) -> Vec<u32> {
    words.iter().zip(1..).map(|(word, added): (_, u32)| word.wrapping_mul(3).wrapping_add(added)).collect()
}
