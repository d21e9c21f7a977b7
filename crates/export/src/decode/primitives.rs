//! Any topology as a plain list of points, lines or triangles, by the specification's "Primitive Topologies".

use vkscope_registry::vk::PrimitiveTopology as Topology;

/// The vertices of one primitive. Only a tessellation shader knows what a patch is, so its vertices are points.
pub(crate) fn corners(topology: Topology) -> usize {
    match topology {
        Topology::LINE_LIST
        | Topology::LINE_STRIP
        | Topology::LINE_LIST_WITH_ADJACENCY
        | Topology::LINE_STRIP_WITH_ADJACENCY => 2,
        Topology::TRIANGLE_LIST
        | Topology::TRIANGLE_STRIP
        | Topology::TRIANGLE_FAN
        | Topology::TRIANGLE_LIST_WITH_ADJACENCY
        | Topology::TRIANGLE_STRIP_WITH_ADJACENCY => 3,
        _ => 1,
    }
}

/// `run` has no restart in it. Adjacent vertices and an unfinished primitive are left out.
pub(crate) fn as_list(topology: Topology, run: &[u32]) -> Vec<u32> {
    let pick = |size: usize, step: usize, even: &[usize], odd: &[usize]| {
        let primitives = run.windows(size).step_by(step).zip([even, odd].into_iter().cycle());
        primitives.flat_map(|(vertices, corners)| corners.iter().map(|corner| vertices[*corner])).collect()
    };
    let alike = |size, step, corners: &[usize]| pick(size, step, corners, corners);
    match topology {
        Topology::LINE_LIST => alike(2, 2, &[0, 1]),
        Topology::LINE_STRIP => alike(2, 1, &[0, 1]),
        Topology::LINE_LIST_WITH_ADJACENCY => alike(4, 4, &[1, 2]),
        Topology::LINE_STRIP_WITH_ADJACENCY => alike(4, 1, &[1, 2]),
        Topology::TRIANGLE_LIST => alike(3, 3, &[0, 1, 2]),
        Topology::TRIANGLE_STRIP => pick(3, 1, &[0, 1, 2], &[0, 2, 1]),
        Topology::TRIANGLE_FAN => run.windows(2).skip(1).flat_map(|edge| [edge[0], edge[1], run[0]]).collect(),
        Topology::TRIANGLE_LIST_WITH_ADJACENCY => alike(6, 6, &[0, 2, 4]),
        Topology::TRIANGLE_STRIP_WITH_ADJACENCY => pick(6, 2, &[0, 2, 4], &[0, 4, 2]),
        _ => run.to_vec(),
    }
}
