#[test]
fn generated_files_are_fresh() {
    for (path, text) in vkscope_generator::generate().unwrap() {
        assert!(
            std::fs::read_to_string(&path).unwrap() == text,
            "{} is stale\n  try: cargo run -p vkscope-generator --example generate",
            path.display()
        );
    }
}
