//! Tells the build script of `vkscope-capture` where this package is, so that it can build the layer as a shared library.

fn main() {
    let source = std::env::var("CARGO_MANIFEST_DIR").expect("cargo sets it");
    println!("cargo::metadata=source={source}");
    // The whole path makes this run again in another checkout that shares the target folder. Otherwise that one would
    // embed the layer of this one.
    println!("cargo::rerun-if-changed={source}/build.rs");
}
