//! Tells which vertex attributes are normals, texture coordinates and colours.
//!
//! Vulkan does not know, so this goes by the shader's names, and where those say nothing by the values.

/// How far from 1 the length of a quantized normal may be.
const UNIT_TOLERANCE: f32 = 0.05;
/// Names of attributes that may look like a normal or like texture coordinates, and are neither.
const OTHER_MEANINGS: [&str; 7] = ["tang", "binorm", "col", "weight", "joint", "bone", "pos"];

/// The values of one attribute, for every vertex of a primitive.
pub(super) struct Column {
    pub name: String,
    pub width: usize,
    pub values: Vec<f32>,
}

type WidthAndValues = (usize, Vec<f32>);

pub(super) fn is_called(name: &str, words: &[&str]) -> bool {
    let name = name.to_lowercase().replace("vertex", "");
    words.iter().any(|word| name.contains(word))
}

/// Gives each column its name in glTF. Those with a standard one get values that keep its rules.
pub(super) fn name_columns(mut columns: Vec<Column>) -> Vec<Column> {
    let mut named = Vec::<Column>::new();
    let mut take = |semantic: &str, convert: &dyn Fn(&Column) -> Option<WidthAndValues>| {
        let is_open = named.iter().all(|column| column.name != semantic);
        let found =
            columns.iter().enumerate().filter(|_| is_open).find_map(|(position, of)| Some((position, convert(of)?)));
        if let Some((position, (width, values))) = found {
            columns.remove(position);
            named.push(Column { name: semantic.into(), width, values });
        }
    };
    let is_plain = |of: &Column| !is_called(&of.name, &OTHER_MEANINGS);
    take("NORMAL", &|of| normals(of, false).filter(|_| is_plain(of) && is_called(&of.name, &["norm"])));
    take("TEXCOORD_0", &|of| {
        let is_it =
            of.width == 2 && is_called(&of.name, &["tex"]) || of.width >= 2 && is_called(&of.name, &["uv", "texcoord"]);
        is_it.then(|| (2, of.values.chunks(of.width).flat_map(|all| [all[0], all[1]]).collect()))
    });
    take("COLOR_0", &|of| {
        let is_it =
            of.width >= 3 && is_called(&of.name, &["col"]) && of.values.iter().all(|it| (0.0..=1.0).contains(it));
        is_it.then(|| (of.width, of.values.clone()))
    });
    take("NORMAL", &|of| normals(of, true).filter(|_| is_plain(of)));
    take("TEXCOORD_0", &|of| (of.width == 2 && is_plain(of)).then(|| (2, of.values.clone())));
    for column in columns {
        let mut name = format!("_{}", column.name.to_uppercase());
        while named.iter().any(|other| other.name == name) {
            name.push('_');
        }
        named.push(Column { name, ..column });
    }
    named
}

/// Vectors of length 1. Normals in an unsigned format are stored as half of themselves, plus a half.
fn normals(column: &Column, must_be_unit: bool) -> Option<WidthAndValues> {
    (column.width >= 3).then_some(())?;
    let vectors = |scale: f32, bias: f32| {
        column.values.chunks(column.width).map(move |all| [0, 1, 2].map(|axis| all[axis] * scale + bias))
    };
    let length = |vector: [f32; 3]| vector.iter().map(|it| it * it).sum::<f32>().sqrt();
    let are_unit =
        |&(scale, bias): &(f32, f32)| vectors(scale, bias).all(|vector| (length(vector) - 1.0).abs() < UNIT_TOLERANCE);
    let (scale, bias) =
        [(1.0, 0.0), (2.0, -1.0)].into_iter().find(are_unit).or((!must_be_unit).then_some((1.0, 0.0)))?;
    let values = Vec::from_iter(vectors(scale, bias).flat_map(|vector| vector.map(|it| it / length(vector))));
    let is_unit = |vector: &[f32; 3]| (length(*vector) - 1.0).abs() < 1e-3;
    values.as_chunks().0.iter().all(is_unit).then_some((3, values))
}
