// Two hundred 29-bit CAN identifiers: by the whole, by two of its fields, and in groups.
#include <cstdint>
#include <foregone/lookup.hpp>

struct message {
    std::uint32_t id;
    std::uint8_t handler;
};

inline constexpr message messages[] = {
    {0x0CF00100, 0},   {0x0CF00101, 1},   {0x0CF00103, 2},   {0x0CF0010B, 3},   {0x0CF0010F, 4},
    {0x0CF00110, 5},   {0x0CF00117, 6},   {0x0CF00121, 7},   {0x0CF00127, 8},   {0x0CF00131, 9},
    {0x0CF001EE, 10},  {0x0CF00201, 11},  {0x0CF00203, 12},  {0x0CF0020B, 13},  {0x0CF00210, 14},
    {0x0CF00217, 15},  {0x0CF00231, 16},  {0x0CF0023D, 17},  {0x0CF002EE, 18},  {0x0CF0030B, 19},
    {0x0CF0030F, 20},  {0x0CF00310, 21},  {0x0CF00327, 22},  {0x0CF00401, 23},  {0x0CF0040F, 24},
    {0x0CF00410, 25},  {0x0CF00417, 26},  {0x0CF00421, 27},  {0x0CF00427, 28},  {0x0CF00431, 29},
    {0x0CF0043D, 30},  {0x0CF004EE, 31},  {0x0CF00500, 32},  {0x0CF0050B, 33},  {0x0CF0050F, 34},
    {0x0CF00510, 35},  {0x0CF00521, 36},  {0x0CF00531, 37},  {0x0CF0053D, 38},  {0x0CF00900, 39},
    {0x0CF00901, 40},  {0x0CF0090B, 41},  {0x0CF0090F, 42},  {0x0CF00910, 43},  {0x0CF00917, 44},
    {0x0CF00927, 45},  {0x0CF00931, 46},  {0x0CF009EE, 47},  {0x18FD7C00, 48},  {0x18FD7C01, 49},
    {0x18FD7C03, 50},  {0x18FD7C10, 51},  {0x18FD7CEE, 52},  {0x18FDC50B, 53},  {0x18FDC517, 54},
    {0x18FDC527, 55},  {0x18FDC531, 56},  {0x18FDC53D, 57},  {0x18FDC5EE, 58},  {0x18FE560F, 59},
    {0x18FE5617, 60},  {0x18FE5621, 61},  {0x18FE56EE, 62},  {0x18FE6C01, 63},  {0x18FE6C0B, 64},
    {0x18FE6C0F, 65},  {0x18FE6C10, 66},  {0x18FE6C21, 67},  {0x18FE6C27, 68},  {0x18FEAE01, 69},
    {0x18FEAE0B, 70},  {0x18FEAE0F, 71},  {0x18FEAE17, 72},  {0x18FEAE21, 73},  {0x18FEAE27, 74},
    {0x18FEAE31, 75},  {0x18FEAE3D, 76},  {0x18FEAEEE, 77},  {0x18FEBF01, 78},  {0x18FEBF0B, 79},
    {0x18FEBF0F, 80},  {0x18FEBF10, 81},  {0x18FEBF17, 82},  {0x18FEBF21, 83},  {0x18FEBF27, 84},
    {0x18FEBF31, 85},  {0x18FEBFEE, 86},  {0x18FEC103, 87},  {0x18FEC110, 88},  {0x18FEC117, 89},
    {0x18FEC121, 90},  {0x18FEC131, 91},  {0x18FEC13D, 92},  {0x18FECA03, 93},  {0x18FECA0B, 94},
    {0x18FECA21, 95},  {0x18FECA3D, 96},  {0x18FECAEE, 97},  {0x18FECB00, 98},  {0x18FECB03, 99},
    {0x18FECB0B, 100}, {0x18FECB0F, 101}, {0x18FECB21, 102}, {0x18FECB31, 103}, {0x18FECBEE, 104},
    {0x18FEDF00, 105}, {0x18FEDF03, 106}, {0x18FEDF0B, 107}, {0x18FEDF21, 108}, {0x18FEDF27, 109},
    {0x18FEDF3D, 110}, {0x18FEE001, 111}, {0x18FEE003, 112}, {0x18FEE010, 113}, {0x18FEE017, 114},
    {0x18FEE031, 115}, {0x18FEE03D, 116}, {0x18FEE0EE, 117}, {0x18FEE300, 118}, {0x18FEE301, 119},
    {0x18FEE30F, 120}, {0x18FEE317, 121}, {0x18FEE327, 122}, {0x18FEE33D, 123}, {0x18FEE3EE, 124},
    {0x18FEE503, 125}, {0x18FEE50F, 126}, {0x18FEE510, 127}, {0x18FEE517, 128}, {0x18FEE521, 129},
    {0x18FEE527, 130}, {0x18FEE531, 131}, {0x18FEE53D, 132}, {0x18FEE5EE, 133}, {0x18FEE601, 134},
    {0x18FEE60B, 135}, {0x18FEE60F, 136}, {0x18FEE621, 137}, {0x18FEE631, 138}, {0x18FEE63D, 139},
    {0x18FEE90B, 140}, {0x18FEE90F, 141}, {0x18FEE910, 142}, {0x18FEE917, 143}, {0x18FEE927, 144},
    {0x18FEE931, 145}, {0x18FEEC01, 146}, {0x18FEEC0F, 147}, {0x18FEEC10, 148}, {0x18FEEC21, 149},
    {0x18FEEC31, 150}, {0x18FEECEE, 151}, {0x18FEEE00, 152}, {0x18FEEE01, 153}, {0x18FEEE0B, 154},
    {0x18FEEE17, 155}, {0x18FEEE31, 156}, {0x18FEEF00, 157}, {0x18FEEF03, 158}, {0x18FEEF0F, 159},
    {0x18FEEF27, 160}, {0x18FEEFEE, 161}, {0x18FEF100, 162}, {0x18FEF103, 163}, {0x18FEF121, 164},
    {0x18FEF131, 165}, {0x18FEF1EE, 166}, {0x18FEF201, 167}, {0x18FEF203, 168}, {0x18FEF20B, 169},
    {0x18FEF20F, 170}, {0x18FEF221, 171}, {0x18FEF231, 172}, {0x18FEF500, 173}, {0x18FEF501, 174},
    {0x18FEF503, 175}, {0x18FEF50B, 176}, {0x18FEF50F, 177}, {0x18FEF510, 178}, {0x18FEF521, 179},
    {0x18FEF527, 180}, {0x18FEF531, 181}, {0x18FEF600, 182}, {0x18FEF601, 183}, {0x18FEF603, 184},
    {0x18FEF60F, 185}, {0x18FEF610, 186}, {0x18FEF617, 187}, {0x18FEF627, 188}, {0x18FEF700, 189},
    {0x18FEF703, 190}, {0x18FEF721, 191}, {0x18FEF731, 192}, {0x18FEFC00, 193}, {0x18FEFC01, 194},
    {0x18FEFC0F, 195}, {0x18FEFC10, 196}, {0x18FEFC21, 197}, {0x18FEFC31, 198}, {0x18FEFC3D, 199},
};

inline constexpr auto& by_id = foregone::index_by<messages, &message::id>;
static_assert(by_id.find(0x18FE5617)->handler == 60 && !by_id.find(0x18FE5618) && !by_id.find(0));
static_assert(!by_id.find(0x1'18FE'5617) && !by_id.find(-1));

constexpr auto group = [](const message& m) { return m.id >> 8 & 0x3FFFF; };
constexpr auto sender = [](const message& m) { return m.id & 0xFF; };
static_assert(foregone::index_by<messages, group, sender>.find(0xF004, 0x17)->handler == 26);

inline constexpr auto& by_group = foregone::group_by<messages, group>;
static_assert(by_group.find(0xF004).size() == 9 && by_group.find(0xF004)[1].handler == 24 &&
              by_group.find(7).empty());

int handler_of(std::uint32_t id) {
    const message* found = by_id.find(id);
    return found != nullptr ? found->handler : -1;
}
