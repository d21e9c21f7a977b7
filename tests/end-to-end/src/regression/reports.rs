//! The terminal, JUnit XML and the HTML page.

use super::*;

#[test]
fn every_report_names_the_draw_and_keeps_labels_as_text() {
    let sandbox = suite(&sample("cube"), "name = '<x> & \"y\"'\nframes = 1\nkeep-pixels = true");
    replace(&sandbox, b"cubes", b"<i>\x1b&", 0);
    sandbox.vkscope("test . --bless").succeed();
    replace(&sandbox, &floats(&GREEN), &floats(&RED), 0);
    let ran = sandbox.vkscope("test . --html out/page.html --junit out/junit.xml").run();
    let [page, junit] =
        ["page.html", "junit.xml"].map(|name| fs::read_to_string(sandbox.path("out").join(name)).unwrap());

    let [_, index, call] = shader_draw(&sandbox, 1, 4);
    let draw = format!("frame 1 draw {index} (vkCmdDrawIndexed, call {call})");
    assert!(ran.stdout.contains(&draw) && ran.stdout.contains("labels: <i>\\u{1b}&\n"), "{}", ran.stdout);
    for report in [&page, &junit] {
        assert!(report.contains(&draw) && report.contains("labels: &lt;i&gt;\\u{1b}&amp;\n"));
        assert!(
            report.contains("&lt;x&gt; &amp; &quot;y&quot;") && !report.contains("<x>") && !report.contains('\x1b')
        );
    }
    assert!(junit.contains(r#"tests="1" failures="1" errors="0""#) && junit.contains("<failure "), "{junit}");
    // Expected, actual and difference, of the frame and of the draw.
    assert_eq!([page.matches("src=").count(), page.matches("src=\"data:image/png;base64,").count()], [6, 6]);
}

#[test]
fn a_report_can_go_to_a_stream_and_an_unfinished_capture_is_no_test() {
    let sandbox = Sandbox::holding(&sample("compute"));
    fs::write(sandbox.path("vkscope-unfinished-a1b2c3.vkcap"), "").unwrap();
    let printed = sandbox.vkscope("test . --bless --junit /dev/stdout").succeed().stdout;
    assert_eq!(printed.matches("<testcase").count(), 1, "{printed}");
}

#[test]
fn shards_merge_into_the_report_of_the_whole_suite() {
    let sandbox = Sandbox::holding(&sample("cube"));
    ["a.vkcap", "b.vkcap"].iter().for_each(|name| fs::write(sandbox.path(name), sample("compute")).unwrap());
    sandbox.vkscope("test . --bless").succeed();
    replace(&sandbox, &floats(&GREEN), &floats(&RED), 0);
    let untimed = |mut tests: Vec<Value>| {
        tests.iter_mut().for_each(|test| test["seconds"] = Value::Null);
        tests
    };
    let whole = untimed(sandbox.vkscope("test . --html whole.html").tests());
    (1..=2).for_each(|shard| drop(sandbox.vkscope(&format!("test . --shard {shard}/2 --save {shard}.json")).run()));
    assert_eq!(untimed(sandbox.vkscope("merge 2.json 1.json --html merged.html --junit merged.xml").tests()), whole);
    let [whole, merged, junit] =
        ["whole.html", "merged.html", "merged.xml"].map(|name| fs::read_to_string(sandbox.path(name)).unwrap());
    assert_eq!(merged.split_once("<section").unwrap().1, whole.split_once("<section").unwrap().1);
    assert!(junit.contains(r#"tests="3" failures="1""#), "{junit}");

    sandbox.vkscope("merge 2.json").fail(2, "shard 1/2 of . is missing");
    sandbox.vkscope("merge 1.json 2.json 1.json").fail(2, "1.json is the second report of shard 1/2");
    sandbox.vkscope("merge whole.html").fail(2, "whole.html is no report");
}

#[test]
fn the_page_has_each_line_of_the_terminal() {
    let sandbox = Sandbox::holding(&sample("cube"));
    let printed = sandbox
        .vkscope("diff FILE --frames 1 --override no-depth-test --suggest-tolerance --html page.html")
        .run()
        .stdout;
    let page = fs::read_to_string(sandbox.path("page.html")).unwrap().replace("</h3><pre>", ": ");
    let page = page.replace("&quot;", "\"").replace("&gt;", ">");
    assert!(printed.lines().count() > 10);
    printed.lines().for_each(|line| assert!(page.contains(line.trim()), "{line}"));
}
