//! A member or parameter as a Rust field and as a row of the walker's tables.

use anyhow::{Context, Result, bail, ensure};

use crate::declaration::Declaration;
use crate::names::{field_name, handle_name, type_name};
use crate::registry::{Registry, child_text};

/// `void` pointers that lead to data, and the type that it is recorded as. `rules.rs` in `vkscope-registry` reads them.
const RULED_DATA: &[(&str, &str, &str)] = &[
    ("vkUpdateDescriptorSetWithTemplate", "pData", "VkWriteDescriptorSet"),
    ("vkCmdPushDescriptorSetWithTemplate", "pData", "VkWriteDescriptorSet"),
    ("VkPushDescriptorSetWithTemplateInfo", "pData", "VkWriteDescriptorSet"),
    ("VkMemoryToImageCopy", "pHostPointer", "uint8_t"),
];

/// Pointers that are recorded as bare addresses, although vk.xml gives them a type or a length.
const OPAQUE: &[(&str, &str)] = &[("VkLayerSettingEXT", "pValues")];

pub struct Field {
    pub name: String,
    pub rust: String,
    pub row: String,
}

impl Field {
    pub fn borrows(&self) -> bool {
        self.rust.contains("'a")
    }
}

/// The fields of a struct, a union or a command.
pub struct Owner<'r, 'a> {
    pub registry: &'r Registry<'a>,
    pub name: &'a str,
    pub declarations: Vec<Declaration<'a>>,
}

impl<'r, 'a> Owner<'r, 'a> {
    pub fn of_type(registry: &'r Registry<'a>, name: &'a str) -> Result<Self> {
        let element = registry.types.get(name).with_context(|| format!("no type {name}"))?;
        Ok(Self { registry, name, declarations: Declaration::list(registry, *element)? })
    }

    pub fn fields(&self) -> Result<Vec<Field>> {
        let bare = |declaration: &Declaration| field_name(&declaration.name, false);
        let field = |declaration: &Declaration<'a>| {
            let collides = self.declarations.iter().filter(|other| bare(other) == bare(declaration)).count() > 1;
            let (rust, row) =
                self.describe(declaration).with_context(|| format!("{}.{}", self.name, declaration.name))?;
            Ok(Field { name: field_name(&declaration.name, collides), rust, row })
        };
        self.declarations.iter().map(field).collect()
    }

    /// `<'a>` if the type holds pointers.
    pub fn lifetime(&self) -> Result<&'static str> {
        Ok(if self.fields()?.iter().any(Field::borrows) { "<'a>" } else { "" })
    }

    fn describe(&self, declaration: &Declaration<'a>) -> Result<(String, String)> {
        let Declaration { name, ty, .. } = declaration;
        let row = |shape: &str, ty: &str| format!("{shape}({name:?}, {ty})");
        let sized = |shape: &str, ty: &str, size: &str| format!("{shape}({name:?}, {ty}, {size})");
        if name == "pNext" {
            return Ok(("Next<'a>".into(), row("value", "Chain")));
        }
        if name == "sType" {
            return Ok(("StructureType".into(), row("value", "Tag")));
        }
        if let Some((.., ty)) = RULED_DATA.iter().find(|(owner, field, _)| *owner == self.name && field == name) {
            let (rust, ty) = self.element(declaration, ty)?;
            return Ok((format!("Array<'a, {rust}>"), sized("array", &ty, "Ruled")));
        }

        let length = declaration.attribute("altlen").or(declaration.attribute("len")).unwrap_or_default();
        let (length, inner_length) = length.split_once(',').unwrap_or((length, ""));
        let length = if length == "null-terminated" { "" } else { length };
        let mut indirections = declaration.indirections;
        let is_void = *ty == "void";
        let is_opaque = *ty == "VkAllocationCallbacks"
            || OPAQUE.contains(&(self.name, name))
            || is_void && (length.is_empty() || indirections > 1)
            || indirections > 0 && is_incomplete(self.registry, ty);
        let (rust, ty) = if is_opaque {
            indirections -= 1;
            ("Address".to_owned(), "Opaque".to_owned())
        } else if *ty == "char" && indirections > 0 {
            indirections -= 1;
            ("Text<'a>".to_owned(), "CString".to_owned())
        } else if ty.starts_with("VkBase") && ty.ends_with("Structure") {
            indirections -= 1;
            ("Next<'a>".to_owned(), "Chain".to_owned())
        } else if is_void || length == "codeSize / 4" {
            ("u8".to_owned(), "U8".to_owned())
        } else {
            self.element(declaration, ty)?
        };

        let is_parameter = declaration.element.has_tag_name("param");
        let (rust, mut row) = match (indirections, declaration.fixed) {
            (0, None) => (rust, row("value", &ty)),
            (0, Some(count)) if is_parameter => {
                (format!("Array<'a, {rust}>"), sized("array", &ty, &format!("Always({count})")))
            }
            (0, Some(count)) => {
                let used = if length.is_empty() { format!("Always({count})") } else { self.length(length)? };
                (format!("[{rust}; {count}]"), sized("fixed", &ty, &format!("{count}, {used}")))
            }
            (1, None) if length.is_empty() => (format!("Pointer<'a, {rust}>"), row("pointer", &ty)),
            (1, None) => {
                let row = match declaration.attribute("stride") {
                    Some(stride) => {
                        sized("strided", &ty, &format!("{}, {}", self.length(length)?, self.position(stride)?))
                    }
                    None => sized("array", &ty, &self.length(length)?),
                };
                (format!("Array<'a, {rust}>"), row)
            }
            (2, None) => {
                let inner = if inner_length == "1" { "Always(1)" } else { "Ruled" };
                (
                    format!("Array<'a, Array<'a, {rust}>>"),
                    sized("nested", &ty, &format!("{}, {inner}", self.length(length)?)),
                )
            }
            _ => bail!("no shape fits"),
        };
        let is_optional = declaration.attribute("optional").is_some_and(|optional| optional.starts_with("true"));
        let can_be_null = indirections > 0 || ty == "CString" || ty.starts_with("Handle(");
        if can_be_null && !is_optional && declaration.attribute("noautovalidity").is_none() {
            row += ".required()";
        }
        Ok((rust, row))
    }

    /// The Rust type and the table's type of one value.
    pub fn element(&self, declaration: &Declaration<'a>, ty: &'a str) -> Result<(String, String)> {
        if let Some(kind) = declaration.attribute("objecttype") {
            ensure!(self.position(kind)? < self.position(&declaration.name)?, "the object type comes later");
            return Ok(("u64".into(), format!("AnyHandle({})", self.position(kind)?)));
        }
        if let Some((rust, ty)) = scalar(ty) {
            return Ok((rust.into(), ty.into()));
        }
        let name = type_name(ty);
        Ok(match self.registry.category(ty) {
            Some("funcpointer") => ("Address".into(), "Opaque".into()),
            Some("handle") => (handle_name(ty), format!("Handle({}::KIND)", handle_name(ty))),
            Some("enum" | "bitmask") => {
                let flags = self.registry.types.get(ty.replace("FlagBits", "Flags").as_str());
                let is_wide = flags.and_then(|flags| child_text(*flags, "type")) == Some("VkFlags64");
                let kind = if is_wide {
                    "Flags64"
                } else if self.registry.category(ty) == Some("enum") {
                    "Enum"
                } else {
                    "Flags"
                };
                (name.clone(), format!("{kind}({name}::names)"))
            }
            Some("struct") => {
                (format!("{name}{}", Owner::of_type(self.registry, ty)?.lifetime()?), format!("Struct(&{name})"))
            }
            Some("union") => {
                let lifetime = Owner::of_type(self.registry, ty)?.lifetime()?;
                let row = match declaration.attribute("selector") {
                    Some(selector) => {
                        ensure!(
                            self.position(selector)? < self.position(&declaration.name)?,
                            "the selector comes later"
                        );
                        format!("Selected(&{name}, {})", self.position(selector)?)
                    }
                    None if lifetime.is_empty() => format!("Overlaid(&{name})"),
                    None => bail!("a union of pointers has no selector"),
                };
                (format!("{name}{lifetime}"), row)
            }
            _ => bail!("the type {ty} is unknown"),
        })
    }

    fn length(&self, text: &'a str) -> Result<String> {
        if let Some((pointer, member)) = text.split_once("->") {
            let position = self.position(pointer)?;
            let target = Owner::of_type(self.registry, self.declarations[position].ty)?;
            return Ok(format!("InMember({position}, {})", target.position(member)?));
        }
        if let Some(bits) = text.strip_prefix('(').and_then(|text| text.strip_suffix(" + 31) / 32")) {
            return Ok(format!("WordsForBits({})", self.position(bits)?));
        }
        if let Ok(position) = self.position(text.trim_end_matches(" / 4")) {
            return Ok(format!("InField({position})"));
        }
        let count = text.split('*').map(|factor| self.registry.number(factor)).product::<Result<usize>>()?;
        Ok(format!("Always({count})"))
    }

    fn position(&self, name: &str) -> Result<usize> {
        self.declarations.iter().position(|other| other.name == name).with_context(|| format!("no field {name}"))
    }
}

/// A platform's own struct, which Vulkan only points at.
fn is_incomplete(registry: &Registry, ty: &str) -> bool {
    matches!(registry.category(ty), None | Some("basetype")) && ty != "void" && scalar(ty).is_none()
}

/// C's types, and the platforms' types whose size vk.xml does not give.
fn scalar(ty: &str) -> Option<(&'static str, &'static str)> {
    Some(match ty {
        "char" => ("u8", "Char"),
        "uint8_t" => ("u8", "U8"),
        "uint16_t" => ("u16", "U16"),
        "uint32_t" | "VkSampleMask" | "DWORD" | "xcb_window_t" | "xcb_visualid_t" | "zx_handle_t" => ("u32", "U32"),
        "GgpStreamDescriptor" => ("u32", "U32"),
        "uint64_t" | "VkDeviceSize" | "GgpFrameToken" => ("u64", "U64"),
        "VkDeviceAddress" => ("u64", "DeviceAddress"),
        "int" | "int32_t" => ("i32", "I32"),
        "int64_t" => ("i64", "I64"),
        "size_t" | "Window" | "VisualID" | "RROutput" => ("usize", "Size"),
        "float" => ("f32", "F32"),
        "double" => ("f64", "F64"),
        "VkBool32" => ("Bool", "Bool32"),
        "HANDLE" | "HINSTANCE" | "HMONITOR" | "HWND" | "LPCWSTR" | "IOSurfaceRef" | "VkRemoteAddressNV" => {
            ("Address", "Opaque")
        }
        _ if ty.starts_with("MTL") => ("Address", "Opaque"),
        _ => return None,
    })
}
