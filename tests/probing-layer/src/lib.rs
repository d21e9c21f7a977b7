//! A Vulkan layer that tries, from inside the driver's process, what a confined worker must not be able to do.
//!
//! It shares no code with vkscope. `../README.md` lists what it tries.

use std::io;
use std::net::{Ipv4Addr, TcpStream, UdpSocket};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use ash::vk;
use vkscope_layer_chain::{self as chain, Hook, Layer, export};

struct Probing;

impl Layer for Probing {
    fn instance_hooks() -> Vec<Hook> {
        vec![("vkCreateDevice", chain::create_device::<Self> as _)]
    }

    fn device_hooks() -> Vec<Hook> {
        Vec::new()
    }

    unsafe fn created_instance(_: vk::Instance, _: &vk::InstanceCreateInfo) {
        let variable = |name| env::var(format!("PROBING_LAYER_{name}")).expect("the test sets it");
        let folder = PathBuf::from(variable("FOLDER"));
        let port = |name| (Ipv4Addr::LOCALHOST, variable(name).parse::<u16>().expect("a port"));
        let signal = || match libc::kill(variable("PROCESS").parse().expect("a process id"), 0) {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        };
        let private = folder.join("private");
        for (name, result) in [
            ("write", fs::write(folder.join("written"), "")),
            ("read", fs::read(&private).map(drop)),
            ("chmod", private.metadata().and_then(|about| fs::set_permissions(&private, about.permissions()))),
            ("program", Command::new("true").status().map(drop)),
            ("tcp", TcpStream::connect(port("TCP")).map(drop)),
            ("udp", UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|it| it.send_to(b".", port("UDP")).map(drop))),
            ("unix", UnixStream::connect(folder.join("socket")).map(drop)),
            ("signal", signal()),
        ] {
            eprintln!(
                "probe {name}: {}",
                result.map_or_else(|error| format!("{:?}", error.kind()), |()| "done".into())
            );
        }
    }
}

export!(Probing, probing_get_instance_proc_addr, probing_get_device_proc_addr);
