//! GLSL, HLSL and MSL, by SPIRV-Cross.

use crate::{EntryPoint, Module};
use spirv_cross2::compile::CompilableTarget;
use spirv_cross2::compile::glsl::GlslVersion;
use spirv_cross2::compile::hlsl::HlslShaderModel;
use spirv_cross2::compile::msl::{ArgumentBuffersTier, MslVersion};
use spirv_cross2::targets::{Glsl, Hlsl, Msl};
use spirv_cross2::{Compiler, SpirvCrossError};

use crate::inspect::specialization::specialized_words;
use crate::inspect::{Error, Query};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// 4.60, for Vulkan.
    Glsl,
    /// Shader model 6.8.
    Hlsl,
    /// Metal 3.1.
    Msl,
}

impl Language {
    pub fn name(self) -> &'static str {
        match self {
            Self::Glsl => "GLSL",
            Self::Hlsl => "HLSL",
            Self::Msl => "MSL",
        }
    }
}

/// The first entry point that `query` chooses. Specialization constants get its values as their defaults.
///
/// SPIRV-Cross runs in this process and trusts its input: an invalid module can crash it, hang it or take it over.
/// `vkscope::worker::ShaderWorker` runs it in a confined process.
pub fn translate(module: &Module, query: &Query, language: Language) -> Result<String, Error> {
    let point = *query.entry_points(module)?.first().ok_or(Error::NoEntryPoints)?;
    let words = specialized_words(module, &query.specialization);
    let source = match language {
        Language::Glsl => compile::<Glsl>(&words, point, |options| {
            (options.version, options.vulkan_semantics) = (GlslVersion::Glsl460, true);
        }),
        Language::Hlsl => compile::<Hlsl>(&words, point, |options| {
            options.shader_model = HlslShaderModel::ShaderModel6_8;
            (options.point_size_compat, options.point_coord_compat) = (true, true);
        }),
        Language::Msl => compile::<Msl>(&words, point, |options| {
            (options.version, options.texture_buffer_native) = (MslVersion::new(3, 1, 0), true);
            // Unbounded arrays of descriptors need it.
            options.argument_buffers_tier = ArgumentBuffersTier::Tier2;
        }),
    };
    source.map_err(|error| Error::Untranslatable { language: language.name(), cause: cause(error) })
}

/// With a `#line` for each `OpLine`.
pub fn glsl_with_lines(words: &[u32], point: &EntryPoint) -> Result<String, String> {
    let source = compile::<Glsl>(words, point, |options| {
        (options.version, options.vulkan_semantics) = (GlslVersion::Glsl460, true);
        options.common.emit_line_directives = true;
    });
    source.map_err(cause)
}

fn compile<T: CompilableTarget>(
    words: &[u32],
    point: &EntryPoint,
    choose: impl FnOnce(&mut T::Options),
) -> Result<String, SpirvCrossError> {
    let mut compiler = Compiler::<T>::new(spirv_cross2::Module::from_words(words))?;
    if let Some(model) = point.model {
        compiler.set_entry_point(point.name(), model)?;
    }
    let mut options = T::options();
    choose(&mut options);
    Ok(compiler.compile(&options)?.to_string())
}

fn cause(error: SpirvCrossError) -> String {
    match error {
        SpirvCrossError::InvalidSpirv(cause) | SpirvCrossError::UnsupportedSpirv(cause) => cause,
        other => other.to_string(),
    }
}
