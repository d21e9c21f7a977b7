//! Suite files, as people type them.

use super::*;

#[test]
fn line_ends_a_byte_order_mark_letter_case_and_blank_lines_make_no_difference() {
    let sandbox = blessed("compute", "tolerance = { pixels = 128 }");
    let typed = "\u{feff}\r\n\r\nVERSION = 1\r\n[[Test]]\r\n\r\n  Capture = \"./*.vkcap\"  \r\nFRAMES = \" Last \"\r\n\
                 Keep_Pixels = false\r\nTolerance = { PIXELS = 128, Buffer_Type = \"U32\" }";
    fs::write(sandbox.path(SUITE), typed).unwrap();
    let test = sandbox.vkscope("test suite.toml").altered("halve:vkCmdDispatch:2").only_test();
    assert_eq!([&test["name"], &test["status"]], ["scene", "passed"]);
    assert_mentions(&test["message"], "1 within tolerance");
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let sandbox = Sandbox::holding(&sample("compute"));
    let mistakes = [
        ("tolerence = {}", "line 5: unknown key `tolerence`; the nearest known key is `tolerance`"),
        ("\ntolerance = { pxiels = 1 }", "line 6: unknown key `pxiels`; the nearest known key is `pixels`"),
        ("tolerance = { channel = -1 }", "line 5: `channel` must be a whole number from 0"),
        ("tolerance = { psnr = nan }", "line 5: `psnr` must be a number from 0"),
        ("frames = '5-2'", "line 5: `frames`: 5-2 runs backwards"),
        ("timeout = 0", "line 5: `timeout` must be seconds"),
        ("masks = [{ x = 1, y = 1, width = 2 }]", "line 5: the mask has no `height`"),
        ("retries = 1\nRetries = 2", "line 6: `retries` is given twice"),
        ("command = 'true'", "line 3: a test needs either a `capture` or a `command`"),
        ("[[test]]\ncapture = 'absent/*.vkcap'", "line 6: no file matches"),
        ("[[test]]\ncapture = '*.vkcap'", "line 5: two tests are named \"scene\""),
        ("name = \"open", "suite.toml, line 5: "),
    ];
    for (keys, message) in mistakes {
        set_keys(&sandbox, keys);
        sandbox.without_driver("test suite.toml").fail(2, message);
    }
    let files: [(&[u8], &str); 4] = [
        (b"novelty = 1\nversion = 2", "line 2: version 2 needs a newer vkscope"),
        (b"timeout = 5", "line 1: `timeout` belongs under [[test]] or [defaults]"),
        (b"\xff\xfe#\0", "it is not UTF-8"),
        (b"# nothing", "has no [[test]]"),
    ];
    for (text, message) in files {
        fs::write(sandbox.path(SUITE), text).unwrap();
        sandbox.without_driver("test .").fail(2, message);
    }
    sandbox.without_driver("test FILE").fail(2, "it is a capture");
    Sandbox::new().without_driver("test .").fail(2, "holds no .vkcap or .gfxr file");
}

#[test]
fn a_mask_as_it_is_typed_works_in_folders_with_spaces_and_other_letters() {
    let (sandbox, folder) = (Sandbox::new(), "Größe [2] 場面");
    fs::create_dir_all(sandbox.path(folder).join("my captures")).unwrap();
    fs::write(sandbox.path(folder).join("my captures/Würfel 1.VKCAP"), sample("cube")).unwrap();
    let test = |masks: &str| {
        let typed = format!(
            "\u{feff}Baselines = 'déjà vu'\r\n[[TEST]]\r\ncapture = 'my captures/*'\r\nframes = 1\r\nretries = 0\r\n{masks}"
        );
        fs::write(sandbox.path(folder).join("Suite.TOML"), typed).unwrap();
        let mut command = sandbox.vkscope("test");
        command.arg(folder);
        command
    };
    test("").arg("--bless").succeed();
    let index = sandbox.path(folder).join("déjà vu/mesa-llvmpipe/index.json");
    fs::write(&index, format!("\u{feff}{}", fs::read_to_string(&index).unwrap().replace('\n', "\r\n"))).unwrap();
    let status = |width| {
        let mask =
            format!("\r\n[[TEST.Masks]]\r\nX = 0\r\nY = 0\r\nWidth = {width}\r\nHEIGHT = 400\r\nOn = 'FRAME 1'\r\n");
        test(&mask).altered("skip:vkCmdDrawIndexed:2").only_test()["status"].clone()
    };
    assert_eq!([status(640), status(1)], ["passed", "failed"]);
}
