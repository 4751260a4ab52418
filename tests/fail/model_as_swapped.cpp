// expect: in the model's order
// expect-clang14: member_out_of_order.*'p', 's', 'c'
// expect: member_out_of_order.*"psc"
#include <foregone/model.hpp>

using namespace foregone;

struct setting {
    unsigned enabled : 1, ARR, PSC;
};

constexpr auto m =
    model(var<"on">(between(0, 1)), var<"psc">(between(1, 9)), var<"arr">(between(2, 9)));
constexpr auto chosen = first<m>.as<setting>();
