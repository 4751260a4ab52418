// Prints N-Queens boards from tables that the compiler built. No search runs at run time.
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <foregone/queens.hpp>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

using foregone::distinct_queens, foregone::expect_count, foregone::queens;

static_assert(expect_count<queens<0>, 0> && expect_count<distinct_queens<0>, 0>);
static_assert(expect_count<queens<1>, 1> && expect_count<distinct_queens<1>, 1>);
static_assert(expect_count<queens<2>, 0> && expect_count<distinct_queens<2>, 0>);
static_assert(expect_count<queens<3>, 0> && expect_count<distinct_queens<3>, 0>);
static_assert(expect_count<queens<4>, 2> && expect_count<distinct_queens<4>, 1>);
static_assert(expect_count<queens<5>, 10> && expect_count<distinct_queens<5>, 2>);
static_assert(expect_count<queens<6>, 4> && expect_count<distinct_queens<6>, 1>);
static_assert(expect_count<queens<7>, 40> && expect_count<distinct_queens<7>, 6>);
static_assert(expect_count<queens<8>, 92> && expect_count<distinct_queens<8>, 12>);
static_assert(expect_count<queens<9>, 352> && expect_count<distinct_queens<9>, 46>);
static_assert(expect_count<queens<10>, 724> && expect_count<distinct_queens<10>, 92>);
static_assert(expect_count<queens<11>, 2680> && expect_count<distinct_queens<11>, 341>);
static_assert(expect_count<queens<12>, 14200> && expect_count<distinct_queens<12>, 1787>);

namespace {

constexpr std::size_t largest = 12;

constexpr const char* help =
    R"(usage: queens [N] [--distinct] [--format text|json|columns|svg] [--count] [--index K] [--help]

  N           the size of the board, from 0 to 12 (default 8)
  --distinct  only the least board of each class under rotation and reflection
  --format    text (default), json (LeetCode 51), columns (a line for each board) or svg
  --count     print the number of boards
  --index K   print only board K, counting from 0
)";

struct options {
    std::optional<std::size_t> n;
    std::optional<std::string_view> index;
    std::string_view format = "text";
    bool distinct = false;
    bool count = false;
    bool help = false;
};

/// Prints one line, whatever the argument holds, and exits.
[[noreturn]] void refuse(std::string_view argument, const char* why, auto... numbers) {
    std::fputs("queens: '", stderr);
    for (const char c : argument) std::fputc(static_cast<unsigned char>(c) < ' ' ? '?' : c, stderr);
    std::fputs("' ", stderr);
    std::fputs(why, stderr);
    (std::fprintf(stderr, " from 0 to %zu", numbers), ...);
    std::fputc('\n', stderr);
    std::exit(2);
}

std::size_t number(std::string_view text, std::size_t most, const char* why) {
    std::size_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || value > most) {
        refuse(text, why, most);
    }
    return value;
}

options parse(std::span<char*> arguments) {
    options o;
    for (std::size_t i = 1; i < arguments.size(); ++i) {
        const std::string_view argument = arguments[i];
        const std::string_view flag = argument.substr(0, argument.find('='));
        const auto value = [&](const char* missing) -> std::string_view {
            if (flag != argument) return argument.substr(flag.size() + 1);
            if (++i == arguments.size()) refuse(flag, missing);
            return arguments[i];
        };
        if (argument == "--help" || argument == "-h") {
            o.help = true;
        } else if (argument == "--distinct") {
            o.distinct = true;
        } else if (argument == "--count") {
            o.count = true;
        } else if (flag == "--index") {
            o.index = value("needs a value: a whole number from 0, below the count of boards");
        } else if (flag == "--format") {
            o.format = value("needs a value: text, json, columns or svg");
        } else if (argument.starts_with('-') && argument.find_first_of("0123456789") != 1) {
            refuse(argument,
                   "is not an option: use --distinct, --format, --count, --index or --help");
        } else if (o.n) {
            refuse(argument, "is a second N: give one whole number", largest);
        } else {
            o.n = number(argument, largest, "is not a valid N: use a whole number");
        }
    }
    if (o.format != "text" && o.format != "json" && o.format != "columns" && o.format != "svg") {
        refuse(o.format, "is not a format: use text, json, columns or svg");
    }
    if (o.count && o.index) refuse("--count", "cannot be combined with --index: use one of them");
    return o;
}

void put(char c) { std::putchar(c); }

template <std::size_t N>
void print(const options& o) {
    using boards = std::span<const foregone::board<N>>;
    boards all = o.distinct ? boards{foregone::solutions<distinct_queens<N>>}
                            : boards{foregone::solutions<queens<N>>};
    if (o.index) {
        if (all.empty()) refuse(*o.index, "is not a valid index: this N has no solutions");
        all = all.subspan(
            number(*o.index, all.size() - 1, "is not a valid index: use a whole number"), 1);
    }
    if (o.count) {
        std::printf("%zu\n", all.size());
    } else if (o.format == "json") {
        foregone::render_json(all, put);
    } else if (o.format == "svg") {
        foregone::render_svg(all, put);
    } else if (o.format == "columns") {
        for (const auto& board : all) foregone::render_columns(board, put);
    } else {
        for (const auto& board : all) {
            if (&board != all.data()) put('\n');
            foregone::render(board, put);
        }
    }
}

constexpr auto printers = []<std::size_t... N>(std::index_sequence<N...>) {
    return std::array{&print<N>...};
}(std::make_index_sequence<largest + 1>{});

}  // namespace

int main(int argc, char** argv) {
    const options o = parse({argv, static_cast<std::size_t>(argc)});
    if (o.help) {
        std::fputs(help, stdout);
    } else {
        printers[o.n.value_or(8)](o);
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        std::perror("queens: cannot write the output");
        return 1;
    }
}
