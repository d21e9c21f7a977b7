//! Counts that may not grow.

use super::*;

const ALL: &str = "draws = 0, vertices = 0, fragments = 0, instructions = 0, uploads = 0, memory = 0";
/// So that only the budget can fail.
const ANY_IMAGE: &str = "frames = 1\ntolerance = { pixels = '100%' }";

#[test]
fn a_draw_that_is_added_is_named_with_what_it_costs() {
    let sandbox = suite(&sample("cube"), &format!("{ANY_IMAGE}\nbudget = {{ {ALL} }}"));
    let added = shader_draw(&sandbox, 1, 4);
    remove_calls(&sandbox, |call| added[2] == call);
    sandbox.vkscope("test . --bless").succeed();
    sandbox.vkscope("test .").succeed();

    fs::write(sandbox.path(CAPTURE), sample("cube")).unwrap();
    let test = sandbox.vkscope("test .").only_test();
    let overruns = test["overruns"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(overruns.iter().map(|it| &it["count"])),
        ["draws", "vertices", "fragments", "instructions"]
    );
    assert!(test["status"] == "failed" && overruns.iter().all(|it| place(&it["growth"]["draw"]) == added), "{test:#}");
    // A cube has 36 indices.
    let growth = |overrun: &Value| number(&overrun["actual"]) - number(&overrun["expected"]);
    assert_eq!([growth(&overruns[0]), growth(&overruns[1])], [1, 36]);

    set_keys(&sandbox, &format!("{ANY_IMAGE}\nbudget = {{ draws = 1, vertices = 36, fragments = '150%' }}"));
    sandbox.vkscope("test .").succeed();
    set_keys(&sandbox, &format!("{ANY_IMAGE}\nbudget = {{ vertices = 35 }}"));
    let printed = sandbox.vkscope("test .").run().stdout;
    assert!(printed.contains(&format!("call {}) grew most, 0 -> 36", added[2])), "{printed}");
}

#[test]
fn an_upload_and_an_allocation_are_named() {
    let sandbox = suite(&Scene::captured("unread").capture, "budget = { uploads = 0, memory = 0 }");
    let (update, whole) = (place(&sandbox.draws("")[0].0), fs::read(sandbox.path(CAPTURE)).unwrap());
    remove_calls(&sandbox, |call| update[2] == call);
    sandbox.vkscope("test . --bless").succeed();
    fs::write(sandbox.path(CAPTURE), whole).unwrap();
    let test = sandbox.vkscope("test .").only_test();
    let growth = &test["overruns"][0]["growth"];
    assert!(place(&growth["draw"]) == update && growth["actual"] == b"unread 1".len(), "{test:#}");

    // The cube's targets take more memory than three small buffers.
    fs::write(sandbox.path(CAPTURE), sample("cube")).unwrap();
    let test = sandbox.vkscope("test .").only_test();
    let growth = &test["overruns"].as_array().unwrap().last().unwrap()["growth"];
    assert!(calls_of(&sandbox, "vkAllocateMemory").contains(&number(&growth["call"])), "{test:#}");
    assert!(number(&growth["size"]) >= 640 * 400 * 4);
}

#[test]
fn a_budget_needs_a_baseline_that_has_its_counts() {
    let sandbox = blessed("compute", "");
    set_keys(&sandbox, "budget = { draws = 0 }");
    assert_eq!(sandbox.vkscope("test .").only_test()["status"], "no_baseline");
    set_keys(&sandbox, "budget = { time = 0 }");
    sandbox.vkscope("test .").fail(2, "line 5: unknown key `time`");
}
