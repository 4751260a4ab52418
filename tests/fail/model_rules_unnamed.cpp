// expect: a rule needs its name first
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto any = [](auto...) { return true; };
constexpr auto m = model(vars<"v", 3>(between(1, 9)), require<"v">(any), require_each<"v">(any),
                         require_pairs<"v">(any), all_different<"v">(), all_different_by<"v">(any));
constexpr auto row = first<m>;
