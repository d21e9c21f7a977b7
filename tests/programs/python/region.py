"""Makes three dispatches with slangpy, and captures the second through RenderDoc's interface.

Dispatch N multiplies each of the 64 numbers in `values` by N + 1. They start as 0 to 63.
"""

import numpy as np
import slangpy as spy

SOURCE = """
[shader("compute")]
[numthreads(64, 1, 1)]
void scale(uint3 thread: SV_DispatchThreadID, uniform uint factor, RWStructuredBuffer<uint> values) {
    values[thread.x] *= factor;
}
"""

device = spy.Device(type=spy.DeviceType.vulkan)
module = device.load_module_from_source("region", SOURCE)
kernel = device.create_compute_kernel(device.link_program([module], [module.entry_point("scale")]))
values = device.create_buffer(data=np.arange(64, dtype=np.uint32), usage=spy.BufferUsage.unordered_access)


def scale(factor: int) -> None:
    kernel.dispatch(thread_count=[64, 1, 1], factor=factor, values=values)


scale(2)
if not spy.renderdoc.start_frame_capture(device):
    raise SystemExit("RenderDoc's interface is missing")
scale(3)
spy.renderdoc.end_frame_capture()
scale(4)
print(values.to_numpy().view(np.uint32)[1])
