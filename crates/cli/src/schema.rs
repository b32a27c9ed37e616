//! The JSON Schema of a scenario file, from the parameters' declarations.

use serde_json::{Map, Value as Json, json};
use wattstack_physics::{FORMAT_VERSION, Param, Unit, Value};
use wattstack_words::Words;

pub fn schema(words: &Words) -> Json {
    let mut properties = Map::new();
    properties.insert("$schema".into(), json!({ "type": "string" }));
    properties.insert("version".into(), json!({ "const": FORMAT_VERSION }));
    for param in Param::all() {
        let empty = json!({ "type": "object", "additionalProperties": false, "properties": {} });
        properties.entry(param.section()).or_insert(empty)["properties"][param.name()] = property(param, words);
    }
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Wattstack scenario",
        "description": "Every field is optional. Shares are fractions of one.",
        "type": "object",
        "additionalProperties": false,
        "properties": properties,
    })
}

/// A parameter's name and, where it needs one, its explanation.
pub fn describe(param: &Param, words: &Words) -> String {
    let text = format!("{}. {}", words.label(param), words.help(param)).trim().to_owned();
    if param.is_assumed() { text + " The default is illustrative." } else { text }
}

fn property(param: &Param, words: &Words) -> Json {
    let (min, max) = param.range();
    let mut property = match param.unit() {
        Unit::Choice => json!({ "enum": param.choices() }),
        Unit::Count => json!({ "type": "integer", "minimum": min, "maximum": max }),
        _ => json!({ "type": "number", "minimum": min, "maximum": max }),
    };
    property["title"] = words.label(param).into();
    property["description"] = describe(param, words).into();
    match param.default() {
        Some(Value::Number(number)) => property["default"] = number.into(),
        Some(other) => property["default"] = other.to_string().into(),
        None => {}
    }
    property
}
