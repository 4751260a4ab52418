// expect: list the members in parentheses
// allow: what the macro then expands to
#include <foregone/model.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto timings = model(var<"brp">(between(6, 9)), var<"sjw">(between(1, 2)));

struct timing {
    int brp, sjw;
};
extern const timing chosen;
FOREGONE_EXPORT_AS(chosen, brp, sjw, first<timings>);
