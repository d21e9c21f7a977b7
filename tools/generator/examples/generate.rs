//! Rewrites the generated files: `cargo run -p vkscope-generator --example generate`.
//!
//! An example and not a binary, so that `cargo install --git` finds only `vkscope`.

fn main() -> anyhow::Result<()> {
    for (path, text) in vkscope_generator::generate()? {
        std::fs::write(path, text)?;
    }
    Ok(())
}
