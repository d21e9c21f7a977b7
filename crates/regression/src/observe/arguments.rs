//! A command's arguments, without what differs between two captures of one program.

use serde_json::Value;

/// Arguments that hold handles or addresses end so.
const HANDLES: [&str; 8] =
    ["buffer", "image", "imageview", "renderpass", "pool", "structure", "address", "attachments"];

pub fn comparable(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(comparable).collect(),
        Value::Object(mut fields) => {
            // The unions of clear values come in every reading. A number that is no ordinary float is an integer.
            if let (Some(Value::Array(floats)), Some(integers)) = (fields.get("float32"), fields.get("uint32")) {
                let is_ordinary = |float: &Value| float.as_f64().is_some_and(|it| it == 0.0 || (it as f32).is_normal());
                return if floats.iter().all(is_ordinary) { floats.clone().into() } else { integers.clone() };
            }
            if fields.contains_key("depthStencil")
                && let Some(color) = fields.remove("color")
            {
                return comparable(color);
            }
            let kept = fields.into_iter().filter(|(key, value)| !is_handle(key, value));
            Value::Object(kept.map(|(key, value)| (key, comparable(value))).collect())
        }
        other => other,
    }
}

fn is_handle(key: &str, value: &Value) -> bool {
    let (key, item) = (key.to_lowercase(), value.get(0).unwrap_or(value));
    !item.is_object() && HANDLES.iter().any(|ending| key.ends_with(ending))
}
