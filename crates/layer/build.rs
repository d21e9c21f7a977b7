//! Tells the build script of `vkscope` where this package is, so that it can build the layer as a shared library.

fn main() {
    println!("cargo::metadata=source={}", std::env::var("CARGO_MANIFEST_DIR").expect("cargo sets it"));
    println!("cargo::rerun-if-changed=build.rs");
}
