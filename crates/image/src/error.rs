use vkscope_registry::vk::Format;

use crate::Aspect;

/// Why a surface gives no file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("{format:?} cannot be shown as an image file; its raw bytes can still be written")]
    Unsupported { format: Format },
    #[error("{format:?} has no {aspect} aspect")]
    NoSuchAspect { format: Format, aspect: Aspect },
    #[error("an image file cannot hold {samples} samples of {}x{}x{} texels", extent[0], extent[1], extent[2])]
    BadExtent { extent: [u32; 3], samples: u32 },
    #[error("the surface has {expected} bytes, but {found} were given")]
    WrongSize { expected: u64, found: usize },
    #[error("KTX2 cannot describe {format:?}")]
    NoKtx2 { format: Format },
    #[error("the box is empty, or not inside the {}x{}x{} texels", extent[0], extent[1], extent[2])]
    Outside { extent: [u32; 3] },
    #[error("the box cuts through the format's blocks of {}x{} texels", block[0], block[1])]
    SplitsBlocks { block: [u32; 3] },
    #[error("there is no sample {sample} among {samples}, which count from 0")]
    NoSuchSample { sample: u32, samples: u32 },
    #[error("cannot write the image file: {0}")]
    Write(#[from] std::io::Error),
}
