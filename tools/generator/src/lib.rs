//! Makes the tables and typed views of vkscope-api from vk.xml.
