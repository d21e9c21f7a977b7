//! Buffers as values of a type: `read --as`, and arrays for NumPy. In `shapes`, `scene` holds the floats 0, 1, 2 and so on.

use crate::harness::*;

fn viewed(sandbox: &Sandbox, resource: &str, view: &str) -> Value {
    sandbox.vkscope(&format!("read FILE {resource} --json --as")).arg(view).succeed().json()["values"].take()
}

#[test]
fn a_buffer_is_viewed_as_the_shader_declares_it_or_as_any_type() {
    let sandbox = Scene::captured("shapes").sandbox();
    for resource in ["scene", "0:0"] {
        assert_eq!(
            viewed(&sandbox, resource, "shader")["lights"][1],
            json!({ "at": [16.0, 17.0, 18.0], "power": 19.0 })
        );
    }
    assert_eq!(
        viewed(&sandbox, "scene --bytes 16..48", "vec3 at; float w")[1],
        json!({ "at": [8.0, 9.0, 10.0], "w": 11.0 })
    );
    assert_eq!(viewed(&sandbox, "scene --layout scalar", "vec3[2]"), json!([[0.0, 1.0, 2.0], [3.0, 4.0, 5.0]]));
    assert_eq!(viewed(&sandbox, "total", "uint first; float rest[]"), json!({ "first": 5, "rest": [19.0, 0.0] }));
}

#[test]
fn push_constants_need_no_driver() {
    let sandbox = Scene::captured("reaching").sandbox();
    assert_eq!(
        sandbox.without_driver("read FILE push-constants --as shader --json").succeed().json()["values"]["number"],
        2
    );
}

#[test]
fn an_array_file_has_the_block_as_its_dtype() {
    let sandbox = Scene::captured("shapes").sandbox();
    sandbox.vkscope("read FILE 0:1 -o total.npy").succeed();
    let file = &sandbox.files(".")["total.npy"];
    let (header, data) = file.split_at(file.len() - 12);
    assert!(String::from_utf8_lossy(header).contains("[('untouched', '<u4', ()), ('sums', '<f4', (2,))]"));
    assert_eq!(data, Scene::captured("shapes").files["total.raw"]);
    let dump = sandbox.dump("--draws last --export npy");
    assert_eq!(&dump.contents(&dump.draws[0].output("total")["npy"]), file);
}

#[test]
fn what_cannot_be_viewed_is_refused_and_leaves_no_file() {
    let sandbox = Scene::captured("shapes").sandbox();
    sandbox.vkscope("read FILE scene --as vec5").fail(2, "--as, at character 1: expected a type");
    sandbox.vkscope("read FILE total --as mat4 -o total.json").fail(2, "12 bytes do not hold one value");
    sandbox.vkscope("read FILE volume --as uint").fail(2, "is an image");
    sandbox.vkscope("read FILE upload --as shader").fail(2, "declares a block");
    assert_eq!(sandbox.entries(), [CAPTURE]);
}
