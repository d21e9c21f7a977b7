//! Acceleration structures, and the bindings of their builds and copies and of ray launches.

use vkscope_registry::Args;
use vkscope_registry::vk::{self, AccelerationStructureIdKHR as StructureId, GeometryTypeKHR, Handle};

use crate::draws::Gatherer;
use crate::{BufferRange, INSTANCE_BYTES, Map, Role, Slot, State, Target};

#[derive(Clone, Default)]
pub struct Structures {
    /// Handles on the same bytes have the same address.
    by_address: Map<u64, Vec<StructureId>>,
    addresses: Map<u64, u64>,
}

impl Structures {
    pub fn track(&mut self, args: Args) {
        if let Args::GetAccelerationStructureDeviceAddressKHR(a) = args
            && let Some(info) = a.info.get()
        {
            self.forget(info.acceleration_structure.0);
            self.by_address.entry(a.result).or_default().push(info.acceleration_structure);
            self.addresses.insert(info.acceleration_structure.0, a.result);
        }
    }

    pub fn forget(&mut self, id: u64) {
        let Some(address) = self.addresses.remove(&id) else { return };
        let handles = self.by_address.entry(address).or_default();
        handles.retain(|other| other.0 != id);
        if handles.is_empty() {
            self.by_address.remove(&address);
        }
    }
}

impl State {
    /// The address on the captured device, if the program asked for it.
    pub fn structure_address(&self, id: StructureId) -> Option<u64> {
        self.structures.addresses.get(&id.0).copied()
    }

    /// The structure that a call creates, and the bytes that the program gives it.
    pub fn created_structure(&self, args: Args) -> Option<(StructureId, BufferRange)> {
        let (structure, (buffer, offset), size) = match args {
            Args::CreateAccelerationStructureKHR(a) => {
                let info = a.create_info.get()?;
                (a.acceleration_structure.get()?, (info.buffer, info.offset), info.size)
            }
            Args::CreateAccelerationStructure2KHR(a) => {
                let range = a.create_info.get()?.address_range;
                (a.acceleration_structure.get()?, self.buffer_holding(range.address, range.size)?, range.size)
            }
            _ => return None,
        };
        Some((*structure, self.buffer_range(buffer, offset, size)?))
    }

    /// Where the structure that a call creates begins: the id of its memory, or of a sparse buffer, and the offset
    /// there. All handles that begin at one place name one structure.
    pub fn structure_start(&self, args: Args) -> Option<(u64, u64)> {
        // The structures that a snapshot makes for itself have one byte, and lie nowhere.
        let (_, storage) = self.created_structure(args).filter(|(_, storage)| storage.size > 1)?;
        let at = self.placement(storage.buffer.0).map(|at| at.part(storage.offset, storage.size));
        Some(at.map_or((storage.buffer.0, storage.offset), |at| (at.memory.0, at.offset)))
    }

    /// Null if no living structure has the address.
    pub fn structure_at(&self, address: u64) -> StructureId {
        self.structures.by_address.get(&address).and_then(|all| all.last()).copied().unwrap_or_default()
    }
}

impl Gatherer<'_> {
    /// Returns `None` if the command neither builds nor copies a structure.
    pub fn structure_work(&mut self, args: Args) -> Option<()> {
        match args {
            Args::CmdBuildAccelerationStructuresKHR(a) => {
                for (info, ranges) in a.infos.iter().zip(a.build_range_infos.get()) {
                    self.build(info, ranges);
                }
            }
            Args::CmdBuildAccelerationStructuresIndirectKHR(a) => {
                a.infos.iter().for_each(|info| self.build(info, &[]));
                a.indirect_device_addresses
                    .iter()
                    .for_each(|address| self.addressed(Role::Indirect, *address, vk::WHOLE_SIZE));
            }
            Args::CmdCopyAccelerationStructureKHR(a) => self.structures(a.info.get()?.src, a.info.get()?.dst),
            _ => return None,
        }
        Some(())
    }

    pub fn shader_tables(&mut self, args: Args) {
        let tables = match args {
            Args::CmdTraceRaysKHR(a) => [
                a.raygen_shader_binding_table,
                a.miss_shader_binding_table,
                a.hit_shader_binding_table,
                a.callable_shader_binding_table,
            ],
            Args::CmdTraceRaysIndirectKHR(a) => {
                self.addressed(
                    Role::Indirect,
                    a.indirect_device_address,
                    size_of::<vk::TraceRaysIndirectCommandKHR>() as u64,
                );
                [
                    a.raygen_shader_binding_table,
                    a.miss_shader_binding_table,
                    a.hit_shader_binding_table,
                    a.callable_shader_binding_table,
                ]
            }
            Args::CmdTraceRaysIndirect2KHR(a) => {
                return self.addressed(
                    Role::Indirect,
                    a.indirect_device_address,
                    size_of::<vk::TraceRaysIndirectCommand2KHR>() as u64,
                );
            }
            _ => return,
        };
        for table in tables.iter().filter_map(|table| table.get()) {
            self.addressed(Role::ShaderTable, table.device_address, table.size);
        }
    }

    fn structures(&mut self, source: StructureId, destination: StructureId) {
        if !source.is_null() {
            self.argument(Role::Source, Target::AccelerationStructure { resource: source });
        }
        self.output(Role::Destination, Slot::Argument {}, Target::AccelerationStructure { resource: destination });
    }

    /// Without ranges, each input runs to the end of its buffer.
    fn build(
        &mut self,
        info: &vk::AccelerationStructureBuildGeometryInfoKHR,
        ranges: &[vk::AccelerationStructureBuildRangeInfoKHR],
    ) {
        let is_update = info.mode == vk::BuildAccelerationStructureModeKHR::UPDATE_KHR;
        self.structures(
            if is_update { info.src_acceleration_structure } else { StructureId(0) },
            info.dst_acceleration_structure,
        );
        let geometries = info.p_geometries.iter().chain(info.pp_geometries.iter().flat_map(|one| one.get()));
        for (position, of) in geometries.enumerate() {
            let range = ranges.get(position);
            let end = |stride: u64| {
                range.map_or(vk::WHOLE_SIZE, |range| {
                    stride.saturating_mul(range.primitive_count.into()).saturating_add(range.primitive_offset.into())
                })
            };
            // SAFETY: the decoder filled the member that the type selects, and a command on the device has addresses.
            let inputs = unsafe {
                match of.geometry_type {
                    GeometryTypeKHR::TRIANGLES_KHR => {
                        let of = of.geometry.triangles;
                        let index_size = match of.index_type {
                            vk::IndexType::NONE_KHR => 0,
                            vk::IndexType::UINT16 => 2,
                            _ => 4,
                        };
                        let vertices = of.vertex_stride.saturating_mul(u64::from(of.max_vertex) + 1);
                        let transform = range.map_or(vk::WHOLE_SIZE, |range| {
                            u64::from(range.transform_offset) + size_of::<vk::TransformMatrixKHR>() as u64
                        });
                        vec![
                            (
                                of.vertex_data.device_address,
                                vertices.saturating_add(if index_size == 0 { end(0) } else { 0 }),
                            ),
                            (if index_size == 0 { 0 } else { of.index_data.device_address }, end(3 * index_size)),
                            (of.transform_data.device_address, transform),
                        ]
                    }
                    GeometryTypeKHR::AABBS_KHR => {
                        vec![(of.geometry.aabbs.data.device_address, end(of.geometry.aabbs.stride))]
                    }
                    GeometryTypeKHR::INSTANCES_KHR => {
                        let of = of.geometry.instances;
                        vec![(of.data.device_address, end(if of.array_of_pointers.get() { 8 } else { INSTANCE_BYTES }))]
                    }
                    _ => Vec::new(),
                }
            };
            inputs.into_iter().for_each(|(address, size)| self.addressed(Role::Source, address, size));
        }
    }

    pub fn addressed(&mut self, role: Role, address: u64, size: u64) {
        if let Some((buffer, offset)) = self.state.buffer_at(address).filter(|_| size > 0) {
            self.argument(role, self.buffer(buffer, offset, size));
        }
    }
}
