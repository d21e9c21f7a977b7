//! What the shaders of the `traced` programs must compute.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::harness::*;

pub struct Work {
    /// Each assignment, branch and fetch, with its name and its value.
    pub steps: Vec<Value>,
    pub result: f64,
}

/// The function of the same name in tests/programs/src/corners/traced.rs.
pub fn work(seed: u32) -> Work {
    let (x, mut weight, mut total) = (f64::from(seed), 0.25, 0.0);
    let mut steps = vec![json!(["own", { "at": [x, 0.5], "weight": weight }]), json!(["total", total])];
    for index in 0..3 {
        let is_even = (seed + index).is_multiple_of(2);
        steps.extend([json!(["index", index]), json!([null, true]), json!([null, is_even])]);
        if is_even {
            let scaled = x * weight + f64::from(index);
            total += scaled;
            steps.extend([json!(["scaled", scaled]), json!(["total", total])]);
        } else {
            weight *= 2.0;
            steps.push(json!(["own.weight", weight]));
        }
    }
    let fetched = f64::from(seed % 32 + 32);
    steps.extend([json!(["index", 3]), json!([null, false]), json!(["picture", [fetched, 0.0, 0.0, 1.0]])]);
    steps.extend([json!(["fetched", fetched]), json!(["result", total + fetched])]);
    Work { steps, result: total + fetched }
}

/// What was assigned to a variable, in order.
pub fn named(trace: &Value, name: &str) -> Vec<Value> {
    let stores =
        trace["steps"].as_array().unwrap().iter().filter(|step| step["kind"] == "store" && step["name"] == name);
    stores.map(|step| step["value"].clone()).collect()
}

pub fn check_work(trace: &Value, seed: u32) {
    let (all, who) = (trace["steps"].as_array().unwrap(), &trace["invocation"]);
    let start = all.iter().position(|step| step["kind"] == "call").unwrap();
    let steps = &all[start..=all.iter().position(|step| step["name"] == "result").unwrap()];
    let is_told = |step: &&Value| {
        ["store", "branch", "image_read"].iter().any(|kind| step["kind"] == *kind) && step["name"] != "param"
    };
    let told = Vec::from_iter(steps.iter().filter(is_told).map(|step| json!([step["name"], step["value"]])));
    assert_eq!(told, work(seed).steps, "{who}");
    for step in steps.iter().filter(is_told).filter(|step| step["kind"] == "store") {
        let text = &trace["source"]["files"][number(&step["file"])]["lines"][step["line"].to_string()];
        assert!(text.as_str().unwrap().contains(step["name"].as_str().unwrap()), "{who}: {step} is on {text}");
        assert_eq!(
            step["depth"],
            [("result", 0), ("scaled", 2)].iter().find(|it| step["name"] == it.0).map_or(1, |it| it.1)
        );
    }
    check_each_instruction(steps, seed);
    assert_eq!(trace["matches_plain_run"], true, "{who}");
}

/// Computes each value from the values of its operands.
fn check_each_instruction(steps: &[Value], seed: u32) {
    let (mut results, mut variables) = (BTreeMap::<&str, Value>::new(), BTreeMap::from([("seed", json!(seed))]));
    let mut returned = Value::Null;
    for step in steps {
        let (words, value) = (Vec::from_iter(step["instruction"].as_str().unwrap().split(' ')), &step["value"]);
        let name = step["name"].as_str().unwrap_or_default();
        let operand = |position: usize| match words[4 + position].split_once('_') {
            Some(("%int", digits)) => json!(digits.parse::<i64>().unwrap()),
            Some(("%float", digits)) => json!(digits.replace('_', ".").parse::<f64>().unwrap()),
            _ => results[words[4 + position]].clone(),
        };
        let (float, int) = (|at| operand(at).as_f64().unwrap(), |at| operand(at).as_i64().unwrap());
        let expected = match (step["kind"].as_str().unwrap(), words.get(2).copied().unwrap_or_default()) {
            ("store", _) => {
                match name.split_once('.') {
                    Some((variable, member)) => variables.get_mut(variable).unwrap()[member] = value.clone(),
                    None if name == "param" && value.is_object() => _ = variables.insert("light", value.clone()),
                    None => _ = variables.insert(name, value.clone()),
                }
                continue;
            }
            ("return", _) => {
                returned = value.clone();
                continue;
            }
            ("branch" | "call", _) => continue,
            ("image_read", _) => value.clone(),
            ("load", _) => {
                let part = |whole: Value, part| if part == "x" { whole[0].clone() } else { whole[part].clone() };
                let mut parts = name.split('.');
                let whole = variables[parts.next().unwrap()].clone();
                parts.fold(whole, part)
            }
            (_, "OpFunctionCall") => returned.clone(),
            (_, "OpFAdd") => json!(float(0) + float(1)),
            (_, "OpFMul") => json!(float(0) * float(1)),
            (_, "OpIAdd") => json!(int(0) + int(1)),
            (_, "OpSMod") => json!(int(0) % int(1)),
            (_, "OpIEqual") => json!(int(0) == int(1)),
            (_, "OpSLessThan") => json!(int(0) < int(1)),
            (_, "OpConvertSToF") => json!(float(0)),
            (_, "OpCompositeExtract") => operand(0)[words[5].parse::<usize>().unwrap()].clone(),
            (_, "OpCompositeConstruct") if value.is_object() => json!({ "at": operand(0), "weight": operand(1) }),
            (_, "OpCompositeConstruct") => json!([operand(0), operand(1)]),
            _ => panic!("the test cannot compute {step}"),
        };
        assert_eq!(*value, expected, "{step}");
        results.insert(words[0], expected);
    }
}
