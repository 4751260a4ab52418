// Prints the nodes that the `method` of the example EXAMPLE takes, before the example's own output.
#include EXAMPLE  // NOLINT(bugprone-suspicious-include)

static const int printed = [] {
    foregone::detail::depth_first<foregone::detail::type_of<method>> walk;
    return std::printf("%zu\n",
                       walk.advance(method, 1U << 30, [](const auto&) { return true; }).nodes);
}();
