//! What each line of the generated files expands to.

macro_rules! enumeration {
    ($name:ident $($constant:ident $text:literal = $value:literal,)*) => {
        #[repr(transparent)]
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $name(pub i32);

        impl $name {
            $(pub const $constant: Self = Self($value);)*

            pub fn names() -> &'static Names {
                &Names(&[$(($value as i32 as i64 as u64, $text),)*])
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                Self::names().write_value(self.0, out)
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
                Self::names().serialize_value(self.0, out)
            }
        }
    };
}

macro_rules! flags {
    ($name:ident($bits:ty) $($constant:ident $text:literal = $value:literal,)*) => {
        #[repr(transparent)]
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $name(pub $bits);

        impl $name {
            $(pub const $constant: Self = Self($value);)*

            pub fn names() -> &'static Names {
                &Names(&[$(($value, $text),)*])
            }

            #[inline]
            pub fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str(&Self::names().bits(self.0.into()).join(" | "))
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
                out.collect_seq(Self::names().bits(self.0.into()))
            }
        }
    };
}

macro_rules! handle {
    ($name:ident $kind:ident) => {
        #[repr(transparent)]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        pub struct $name(pub u64);

        impl Handle for $name {
            const KIND: ObjectType = ObjectType::$kind;

            #[inline]
            fn id(self) -> u64 {
                self.0
            }
        }
    };
}

macro_rules! layout {
    ($name:ident $text:literal, $tag:expr, $providers:expr, $($field:ident = $row:expr,)*) => {
        Layout {
            name: $text,
            size: size_of::<$name>(),
            tag: $tag,
            providers: $providers,
            fields: &[$($row.at(std::mem::offset_of!($name, $field)),)*],
        }
    };
}

// A type and its table share a name: one is a type, the other a value.
macro_rules! structure {
    ($name:ident $(<$life:lifetime>)? $text:literal, $tag:expr, $providers:expr, {
        $($field:ident: $ty:ty = $row:expr,)*
    }) => {
        #[repr(C)]
        #[derive(Clone, Copy)]
        pub struct $name $(<$life>)? { $(pub $field: $ty,)* }

        pub(crate) static $name: Layout = layout!($name $text, $tag, $providers, $($field = $row,)*);

        // SAFETY: the layout is taken from this very struct.
        unsafe impl<'a> Structure<'a> for $name $(<$life>)? {
            #[inline]
            fn layout() -> &'static Layout {
                &$name
            }
        }
    };
}

macro_rules! alternatives {
    ($name:ident $(<$life:lifetime>)? $text:literal {
        $($field:ident: $ty:ty = $row:expr => [$($selection:expr),*],)*
    }) => {
        #[repr(C)]
        #[derive(Clone, Copy)]
        pub union $name $(<$life>)? { $(pub $field: $ty,)* }

        #[allow(dead_code)] // Some unions only describe bytes that a command returns.
        pub(crate) static $name: Union = Union {
            layout: layout!($name $text, None, by(None, &[]), $($field = $row,)*),
            selections: &[$(&[$($selection.0),*],)*],
        };
    };
}

macro_rules! command {
    ($name:ident $(<$life:lifetime>)? $id:literal $text:literal, $spellings:expr, $level:ident, $task:ident,
        $providers:expr, { $($field:ident: $ty:ty = $row:expr,)* }
        $(-> $result:ident: $result_ty:ty = $result_row:expr)?
    ) => {
        #[repr(C)]
        #[derive(Clone, Copy)]
        pub struct $name $(<$life>)? { $(pub $field: $ty,)* $(pub $result: $result_ty,)? }

        pub(crate) static $name: Command = Command {
            id: $id,
            name: $text,
            spellings: $spellings,
            level: Level::$level,
            task: Task::$task,
            layout: layout!($name $text, None, $providers, $($field = $row,)* $($result = $result_row,)?),
            invoke: $name::invoke,
        };

        // SAFETY: the command's layout is taken from this very struct.
        unsafe impl<'a> Arguments<'a> for $name $(<$life>)? {
            const ID: u32 = $id;
        }

        impl $(<$life>)? $name $(<$life>)? {
            unsafe fn invoke(function: unsafe extern "system" fn(), arguments: *mut u8) {
                // SAFETY: `Command::invoke` is given this command's function and arguments.
                unsafe {
                    let function: unsafe extern "system" fn($($ty),*) $(-> $result_ty)? = std::mem::transmute(function);
                    let arguments = &mut *arguments.cast::<Self>();
                    $(arguments.$result =)? function($(arguments.$field),*);
                }
            }

            unsafe extern "system" fn entry<I: Interceptor>($($field: $ty),*) $(-> $result_ty)? {
                let mut arguments = Self { $($field,)* $($result: Default::default(),)? };
                // SAFETY: these are the arguments of this command, as a Vulkan program passed them.
                unsafe { I::intercept(RawCall::new(&$name, (&raw mut arguments).cast())) };
                $(arguments.$result)?
            }
        }
    };
}

macro_rules! command_list {
    ($($name:ident $(<$life:lifetime>)?,)*) => {
        pub(crate) static COMMANDS: &[&Command] = &[$(&$name,)*];

        /// A decoded call's arguments, for matching.
        #[derive(Clone, Copy)]
        pub enum Args<'a> {
            $($name(&'a $name $(<$life>)?),)*
        }

        impl Args<'_> {
            /// # Safety
            /// `arguments` are the decoded arguments of `command`, and outlive the result.
            pub(crate) unsafe fn new(command: &Command, arguments: *const u8) -> Self {
                match command.id {
                    // SAFETY: the id tells the type.
                    $($name::ID => Self::$name(unsafe { &*arguments.cast() }),)*
                    _ => unreachable!("every command is in the list"),
                }
            }
        }

        /// A function with the command's own signature, which hands each call to `I`.
        pub fn entry_point<I: Interceptor>(command: &Command) -> unsafe extern "system" fn() {
            let entry = match command.id {
                $($name::ID => $name::entry::<I> as *const (),)*
                _ => unreachable!("every command is in the list"),
            };
            // SAFETY: Vulkan passes every function as this type, and its caller casts it back.
            unsafe { std::mem::transmute::<*const (), unsafe extern "system" fn()>(entry) }
        }
    };
}
