// expect: parameter cannot hold every value.*Take it as auto
// expect-clang14: in_rule.*'f', 'a', 's', 't'
// expect: in_rule.*"fast"
// expect-clang14: variables.*'d', 'i', 'v'
// expect: variables.*"div"
#include <cstdint>
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"div">(one_of(1, 65536, 16)),
                         require<"div">("fast", [](std::uint16_t div) { return div <= 1000; }));
constexpr auto total = count<m>;
