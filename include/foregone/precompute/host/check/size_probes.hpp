/// Finds the places where a text depends on the size of a type, and rewrites it so that its
/// assembly has a symbol for each size.
#pragma once

#include <map>
#include <set>

#include "tokens.hpp"

namespace foregone::detail::host {

/// What the compiler must evaluate for a name whose meaning differs between targets.
inline const std::map<std::string, std::string> measure_of_name{
    {"int", "sizeof(int)"},
    {"char", "static_cast<char>(-1) < 0"},
    {"double", "sizeof(double)"},
    {"long", "sizeof(long)"},
    {"long double", "std::numeric_limits<long double>::digits"},
    {"wchar_t", "std::numeric_limits<wchar_t>::digits"},
    {"size_t", "sizeof(std::size_t)"},
    {"ssize_t", "sizeof(std::size_t)"},
    {"ptrdiff_t", "sizeof(std::ptrdiff_t)"},
    {"intptr_t", "sizeof(void*)"},
    {"uintptr_t", "sizeof(void*)"},
    {"int_fast8_t", "sizeof(std::int_fast8_t)"},
    {"uint_fast8_t", "sizeof(std::int_fast8_t)"},
    {"int_fast16_t", "sizeof(std::int_fast16_t)"},
    {"uint_fast16_t", "sizeof(std::int_fast16_t)"},
    {"int_fast32_t", "sizeof(std::int_fast32_t)"},
    {"uint_fast32_t", "sizeof(std::int_fast32_t)"},
    {"bit_cast", "__builtin_bit_cast(unsigned short, (std::array<char, 2>{1, 0}))"},
    {"endian", "__builtin_bit_cast(unsigned short, (std::array<char, 2>{1, 0}))"},
};

class token_reader {
public:
    explicit token_reader(const std::vector<token>& tokens) : tokens_{&tokens} {}

    /// Empty outside the text.
    [[nodiscard]] std::string_view operator[](std::size_t i) const {
        return i < tokens_->size() ? std::string_view{(*tokens_)[i].text} : std::string_view{};
    }

    /// The key in `measure_of_name` that the token stands for, if any.
    [[nodiscard]] std::string name_at(std::size_t i) const {
        const token_reader& at = *this;
        if (at[i] == "long" && (at[i - 1] == "long" || at[i + 1] == "long")) return "";
        if (at[i] == "long" && at[i + 1] == "double") return "long double";
        if (is_number(at[i]) && at[i].ends_with('l')) return "long double";
        return at[i] == "size_t" && is_harmless_size(i) ? "" : std::string{at[i]};
    }

    [[nodiscard]] bool measures_at(std::size_t i) const {
        const token_reader& at = *this;
        return (at[i] == "sizeof" && at[i + 1] != ".") || at[i] == "alignof" ||
               at[i] == "__alignof__" || at[i] == "__builtin_offsetof";
    }

    /// The last token of the operand that begins at `i`.
    [[nodiscard]] std::size_t end_of_operand(std::size_t i) const {
        const token_reader& at = *this;
        while (at[i] == "*" || at[i] == "&" || at[i] == ":") ++i;
        for (i = closing(i);; i = closing(i))
            if (at[i + 1] == "[" || at[i + 1] == "(") {
                ++i;
            } else if (at[i + 1] == "." && at[i + 2] != ".") {
                i += 2;
            } else if ((at[i + 1] == "-" && at[i + 2] == ">") ||
                       (at[i + 1] == ":" && at[i + 2] == ":")) {
                i += 3;
            } else {
                return i;
            }
    }

private:
    /// The bracket that closes the token, or else itself.
    [[nodiscard]] std::size_t closing(std::size_t i) const {
        const token_reader& at = *this;
        for (int depth = 0; i + 1 < tokens_->size(); ++i)
            if ((depth += at[i] == "(" || at[i] == "["   ? 1
                          : at[i] == ")" || at[i] == "]" ? -1
                                                         : 0) == 0)
                break;
        return i;
    }

    /// The type of a problem's `max_depth`, and a cast that is a whole index, change no result.
    [[nodiscard]] bool is_harmless_size(std::size_t i) const {
        const token_reader& at = *this;
        const std::size_t first = at[i - 3] == "std" ? i - 3 : i;
        return at[i + 1] == "max_depth" ||
               (at[first - 3] == "[" && at[first - 2] == "static_cast" &&
                at[closing(i + 2) + 1] == "]");
    }

    const std::vector<token>* tokens_;
};

class size_probes {
public:
    std::vector<std::string> places;  ///< What each probe measures, and where.

    /// Literals and promotions have these types, whether the text names them or not.
    size_probes() {
        for (const char* name : {"int", "char", "double"})
            add_name(name, "the type " + std::string{name});
    }

    void add_file(const std::string& path, const std::vector<token>& tokens) {
        const token_reader at{tokens};
        for (std::size_t i = 0; i != tokens.size(); ++i) {
            const auto place = [&](const std::string& what) {
                return path + ":" + std::to_string(tokens[i].line) + ": " + what;
            };
            if (const std::string name = at.name_at(i); measure_of_name.contains(name))
                add_name(name, place(name));
            if (!at.measures_at(i)) continue;
            insertions_[tokens[i].begin] += open_probe(place("this " + tokens[i].text));
            insertions_[tokens[at.end_of_operand(i + 1)].end] += ")>)";
        }
    }

    [[nodiscard]] std::string inserted_into(const std::string& text) const {
        std::string all =
            "template <int Place, unsigned long long Size> [[gnu::used]] inline char foregone_seen "
            "= 0;\n"
            "template <int Place, unsigned long long Size> inline constexpr decltype(sizeof 0) "
            "foregone_size =\n"
            "    (static_cast<void>(&foregone_seen<Place, Size>), Size);\n";
        std::size_t copied = 0;
        for (const auto& [offset, more] : insertions_)
            all += text.substr(copied, offset - copied) + more, copied = offset;
        return all + text.substr(copied) + named_;
    }

    /// The sizes that a probe has in this assembly. One in a template may have several.
    static std::string sizes_in(const std::string& assembly, std::size_t place) {
        const std::string symbol = "foregone_seenILi" + std::to_string(place) + "ELy";
        std::set<unsigned long long> sizes;
        for (std::size_t at = 0; (at = assembly.find(symbol, at)) != std::string::npos;)
            sizes.insert(std::stoull(assembly.substr(at += symbol.size(), 20)));
        std::string all;
        for (const unsigned long long size : sizes)
            all += (all.empty() ? "" : " or ") + std::to_string(size);
        return all;
    }

private:
    std::string open_probe(const std::string& place) {
        places.push_back(place);
        return "(::foregone_size<" + std::to_string(places.size() - 1) + ", (";
    }

    void add_name(const std::string& name, const std::string& place) {
        if (names_.insert(name).second)
            named_ +=
                "static_assert(" + open_probe(place) + measure_of_name.at(name) + ")>) + 1);\n";
    }

    std::map<std::size_t, std::string> insertions_;
    std::set<std::string> names_;
    std::string named_;
};

}  // namespace foregone::detail::host
