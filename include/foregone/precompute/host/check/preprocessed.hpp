/// The output of a compiler's `-E`, by the files that it came from.
#pragma once

#include <algorithm>
#include <filesystem>
#include <map>

#include "../system/files.hpp"
#include "tokens.hpp"

namespace foregone::detail::host {

struct source_file {
    std::string includer;  ///< Empty for a file that the command line or the main file includes.
    bool is_system = false;
    bool is_forced = false;  ///< It came by -include.

    struct stretch {
        std::size_t begin, end;
        int line;
    };
    std::vector<stretch> stretches{};
};

struct preprocessed {
    std::string text;
    std::map<std::string, source_file> files;
    int long_bits;

    preprocessed(const std::string& name, int long_bytes)
        : text{read_file(name)}, long_bits{8 * long_bytes} {
        const std::size_t forced_end = text.find("foregone_forced_includes_end");
        std::vector<std::string> open{""};
        for (std::size_t at = 0; at < text.size();) {
            const std::size_t line_end = std::min(text.find('\n', at), text.size());
            const marker here = marker_at(std::string_view{text}.substr(at, line_end - at));
            at = std::min(text.find("\n# ", line_end), text.size()) + 1;
            if (here.has('2') && open.size() > 1) open.pop_back();
            if (here.has('1')) {
                // Clang enters files such as <built-in> too.
                const bool is_file = !here.path.starts_with('<');
                if (is_file)
                    files.try_emplace(
                        here.path, source_file{open.back(), here.has('3'), line_end < forced_end});
                open.push_back(is_file ? here.path : "");
            }
            if (!open.back().empty())
                files[open.back()].stretches.push_back({line_end + 1, at - 1, here.line});
        }
    }

    /// Without pragmas, which compilers print in different ways.
    [[nodiscard]] std::vector<token> tokens_of(const std::string& path) const {
        std::vector<token> all;
        const auto file = files.find(path);
        if (file == files.end()) return all;
        for (auto [at, end, line] : file->second.stretches)
            while (at < end) {
                const std::size_t next =
                    text[at] == '#' ? text.find('\n', at) : end_of_token(text, at);
                if (text[at] != '#' && std::isspace(static_cast<unsigned char>(text[at])) == 0)
                    append_token(all, {in_plain_form(text.substr(at, next - at), long_bits), line,
                                       at, next});
                for (; at < std::min(next, end); ++at) line += text[at] == '\n' ? 1 : 0;
            }
        return all;
    }

private:
    /// `# 12 "path" 1 3`, in which 1 enters a file, 2 returns to one, and 3 is for a system header.
    struct marker {
        int line = 0;
        std::string path;
        std::string_view flags;

        [[nodiscard]] bool has(char flag) const {
            return flags.find(flag) != std::string_view::npos;
        }
    };

    static marker marker_at(std::string_view words) {
        const std::size_t first = words.find('"');
        const std::size_t last = words.rfind('"');
        if (first == last) return {};
        std::string path;
        for (std::size_t i = first + 1; i < last; ++i) {
            const bool is_octal = words[i] == '\\' && is_number(words.substr(++i, 1));
            path += is_octal
                        ? static_cast<char>(std::stoi(std::string{words.substr(i, 3)}, nullptr, 8))
                        : words[i];
            i += is_octal ? 2 : 0;
        }
        return {std::stoi(std::string{words.substr(1, first - 1)}),
                std::filesystem::path{path}.lexically_normal().generic_string(),
                words.substr(last + 1)};
    }
};

}  // namespace foregone::detail::host
