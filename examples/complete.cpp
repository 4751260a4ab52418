// Completes a board that is read at run time, with the search that queens_puzzle runs while
// compiling. Exits with 0 if there is a solution, 1 if there is none, and 2 for any other trouble.
#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <foregone/queens.hpp>
#include <string_view>
#include <utility>

namespace {

constexpr int trouble = 2;

constexpr const char* help = R"(usage: complete [--count] [FILE]

Prints every way to complete a board, in order, or with --count their number. Without FILE, or
with -, it reads standard input. A board has up to 32 rows of Q (queen), X (blocked) and . (open).
It may also be a 0/1 matrix, FEN, chess squares such as e7, or a list of columns.
)";

template <std::size_t N>
std::size_t complete(std::string_view text, bool count_only) {
    const auto puzzle = foregone::queens_puzzle<N>(text);
    if (count_only) return foregone::count_solutions(puzzle);
    std::size_t found = 0;
    foregone::for_each_solution(puzzle, [&found](const foregone::board<N>& board) {
        if (found++ != 0) std::putchar('\n');
        foregone::render(board, [](char c) { std::putchar(c); });
        return std::ferror(stdout) == 0;
    });
    return found;
}

constexpr auto by_size = []<std::size_t... N>(std::index_sequence<N...>) {
    return std::array{&complete<N + 1>...};
}(std::make_index_sequence<foregone::max_board_size>{});

int run(const char* path, bool count_only) {
    const bool piped = std::string_view{path} == "-";
    const char* const name = piped ? "standard input" : path;

    // One byte past the limit is enough for the parser to refuse a longer input.
    static std::array<char, foregone::max_board_text + 1> buffer;
    std::FILE* const file = piped ? stdin : std::fopen(path, "rb");
    const std::size_t size =
        file == nullptr ? 0 : std::fread(buffer.data(), 1, buffer.size(), file);
    const bool unreadable = file == nullptr || std::ferror(file) != 0;
    if (unreadable)
        std::fprintf(stderr, "complete: cannot read %s: %s\n", name, std::strerror(errno));
    if (file != nullptr) std::fclose(file);
    if (unreadable) return trouble;

    const std::string_view text{buffer.data(), size};
    const foregone::parsed_board board = foregone::parse_board(text);
    if (board.error) {
        std::fprintf(stderr, "complete: %s: row %zu, column %zu: %s\n", name, board.error.row,
                     board.error.column, board.error.message());
        return trouble;
    }

    const std::size_t found = by_size[board.size - 1](text, count_only);
    if (count_only) {
        std::printf("%zu\n", found);
    } else if (found == 0) {
        std::fputs("complete: this board has no solution\n", stderr);
    }
    return found == 0 ? 1 : 0;
}

int parse_and_run(int argc, char** argv) {
    const char* path = nullptr;
    bool count_only = false;
    for (int i = 1; i < argc; ++i) {
        const std::string_view argument = argv[i];
        if (argument == "--help" || argument == "-h") {
            std::fputs(help, stdout);
            return 0;
        }
        if (argument == "--count") {
            count_only = true;
        } else if (path != nullptr || (argument.starts_with('-') && argument != "-")) {
            std::fprintf(stderr, "complete: unexpected '%s': give --count and one file at most\n",
                         argv[i]);
            return trouble;
        } else {
            path = argv[i];
        }
    }
    return run(path == nullptr ? "-" : path, count_only);
}

}  // namespace

int main(int argc, char** argv) {
    const int status = parse_and_run(argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        std::perror("complete: cannot write the output");
        return trouble;
    }
    return status;
}
