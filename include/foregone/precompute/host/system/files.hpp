/// Whole files.
#pragma once

#include <cerrno>
#include <cstddef>
#include <cstring>
#include <string_view>

#include "faults.hpp"

namespace foregone::detail::host {

[[noreturn]] inline void fail_on_file(const std::string& name) {
    fail("cannot use the file " + name + ": " + std::strerror(errno));
}

/// The file has its name only once it is whole, so an interrupted run leaves none.
inline void write_file(const std::string& name, std::string_view bytes) {
    const std::string draft = name + ".draft";
    std::FILE* const file = std::fopen(draft.c_str(), "wb");
    std::remove(name.c_str());  // Windows renames onto no file.
    if (file == nullptr || std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() ||
        std::fclose(file) != 0 || std::rename(draft.c_str(), name.c_str()) != 0)
        fail_on_file(name);
}

inline std::string read_file(const std::string& name) {
    std::FILE* const file = std::fopen(name.c_str(), "rb");
    if (file == nullptr || std::fseek(file, 0, SEEK_END) != 0) fail_on_file(name);
    std::string bytes(static_cast<std::size_t>(std::ftell(file)), '\0');
    if (std::fseek(file, 0, SEEK_SET) != 0 ||
        std::fread(bytes.data(), 1, bytes.size(), file) != bytes.size() || std::fclose(file) != 0)
        fail_on_file(name);
    return bytes;
}

}  // namespace foregone::detail::host
