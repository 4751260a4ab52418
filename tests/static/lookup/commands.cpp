// Sixty commands of a modem, by their names in any letter case.
#include <foregone/lookup.hpp>
#include <string_view>

struct command {
    std::string_view name;
    int code;
};

inline constexpr command commands[] = {
    {"+CGMI", 0},   {"+CGMM", 1},     {"+CGMR", 2},   {"+CGSN", 3},   {"+CSCS", 4},
    {"+CIMI", 5},   {"+CMUX", 6},     {"+CSTA", 7},   {"+CMOD", 8},   {"+CHUP", 9},
    {"+CBST", 10},  {"+CRLP", 11},    {"+CR", 12},    {"+CEER", 13},  {"+CRC", 14},
    {"+CSNS", 15},  {"+CNUM", 16},    {"+CREG", 17},  {"+COPS", 18},  {"+CLCK", 19},
    {"+CPWD", 20},  {"+CLIP", 21},    {"+CLIR", 22},  {"+COLP", 23},  {"+CCFC", 24},
    {"+CCWA", 25},  {"+CHLD", 26},    {"+CUSD", 27},  {"+CAOC", 28},  {"+CSSN", 29},
    {"+CLCC", 30},  {"+CPOL", 31},    {"+COPN", 32},  {"+CPAS", 33},  {"+CFUN", 34},
    {"+CPIN", 35},  {"+CBC", 36},     {"+CSQ", 37},   {"+CPBS", 38},  {"+CPBR", 39},
    {"+CPBF", 40},  {"+CPBW", 41},    {"+CCLK", 42},  {"+CSIM", 43},  {"+CRSM", 44},
    {"+CMEE", 45},  {"+CGDCONT", 46}, {"+CGATT", 47}, {"+CGACT", 48}, {"+CGPADDR", 49},
    {"+CGREG", 50}, {"+CEREG", 51},   {"+CMGF", 52},  {"+CSCA", 53},  {"+CNMI", 54},
    {"+CMGL", 55},  {"+CMGR", 56},    {"+CMGS", 57},  {"+CMGD", 58},  {"+CPSMS", 59},
};

inline constexpr auto& by_name = foregone::index_by<commands, &command::name>;
static_assert(by_name.find("+CSQ")->code == 37 && by_name.find("+CR") == &commands[12]);
static_assert(!by_name.find("+csq") && !by_name.contains("+CS") && !by_name.contains("+CSQQ") &&
              !by_name.contains(""));

inline constexpr auto& as_typed = foregone::index_by<commands, foregone::any_case<&command::name>>;
static_assert(as_typed.find("+cGdCont")->code == 46 && !as_typed.contains("\vCSQ"));

// With no key, a row is its own.
inline constexpr std::string_view answers[] = {"OK", "ERROR", "BUSY", "NO CARRIER", ""};
static_assert(foregone::index_by<answers>.contains("") &&
              !foregone::index_by<answers>.contains("NO"));

int code_of(std::string_view name) {
    const command* found = by_name.find(name);
    return found != nullptr ? found->code : -1;
}
