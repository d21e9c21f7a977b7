//! The page that shows a frame in a browser, as one file.
//!
//! It holds nothing of any capture, so no text of a user's ever passes through HTML.

/// Where the page gets its frames from.
#[derive(Clone, Copy)]
pub enum Source {
    /// The pack beside it.
    Dump,
    /// `vkscope view`, which replays on demand.
    Server,
}

macro_rules! modules {
    ($($name:literal),*) => {
        [$(include_str!(concat!("../web/", $name, ".js"))),*]
    };
}

/// Each comes after those whose constants it needs as it loads.
const MODULES: [&str; 34] = modules![
    "dom",
    "words",
    "loading",
    "address",
    "widgets",
    "pack",
    "outline",
    "source",
    "contents",
    "texels",
    "shown",
    "tiles",
    "overlays",
    "thumbnails",
    "camera",
    "look",
    "image",
    "costs",
    "list",
    "bindings",
    "blocks",
    "edit",
    "state",
    "values",
    "debug",
    "mesh",
    "wireframe",
    "vertices",
    "shaders",
    "follow",
    "history",
    "calls",
    "graph",
    "main"
];

pub fn html(source: Source) -> String {
    // A page on disk cannot import, so the modules become one. Their top-level names must all differ.
    let lines = MODULES.iter().flat_map(|module| module.lines()).filter(|line| !line.starts_with("import "));
    let script = Vec::from_iter(lines.map(|line| line.strip_prefix("export ").unwrap_or(line))).join("\n");
    let source = match source {
        Source::Dump => "dump",
        Source::Server => "server",
    };
    include_str!("../web/index.html")
        .replacen("SOURCE", source, 1)
        .replacen("/* STYLE */", include_str!("../web/style.css"), 1)
        .replacen("/* SCRIPT */", &script, 1)
}
