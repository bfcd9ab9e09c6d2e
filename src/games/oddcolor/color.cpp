#include "games/oddcolor/color.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace orak::oddcolor {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

constexpr Matrix light_to_cones{{{0.4122214708, 0.5363325363, 0.0514459929},
                                 {0.2119034982, 0.6806995451, 0.1073969566},
                                 {0.0883024619, 0.2817188376, 0.6299787005}}};
constexpr Matrix cones_to_lab{{{0.2104542553, 0.7936177850, -0.0040720468},
                               {1.9779984951, -2.4285922050, 0.4505937099},
                               {0.0259040371, 0.7827717662, -0.8086757660}}};
constexpr Matrix lab_to_cones{{{1, 0.3963377774, 0.2158037573},
                               {1, -0.1055613458, -0.0638541728},
                               {1, -0.0894841775, -1.2914855480}}};
constexpr Matrix cones_to_light{{{4.0767416621, -3.3077115913, 0.2309699292},
                                 {-1.2684380046, 2.6097574011, -0.3413193965},
                                 {-0.0041960863, -0.7034186147, 1.7076147010}}};

Triple times(const Matrix& matrix, const Triple& column) {
  const auto dot = [&](const Triple& row) {
    return row[0] * column[0] + row[1] * column[1] + row[2] * column[2];
  };
  return {dot(matrix[0]), dot(matrix[1]), dot(matrix[2])};
}

double light_of(std::uint32_t channel) {
  static const auto lights = [] {
    std::array<double, 256> table{};
    for (std::size_t index = 0; index < table.size(); ++index) {
      const double level = static_cast<double>(index) / 255;
      table[index] = level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    }
    return table;
  }();
  return lights.at(channel);
}

long channel_of(double light) {
  const double level =
      light <= 0.0031308 ? light * 12.92 : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
  return std::lround(level * 255);
}

}  // namespace

std::string Rgb::to_json() const { return fmt::format("#{:06x}", bits); }

Oklab to_oklab(Rgb color) {
  Triple cones = times(light_to_cones, {light_of(color.bits >> 16), light_of(color.bits >> 8 & 255),
                                        light_of(color.bits & 255)});
  for (double& cone : cones) cone = std::cbrt(cone);
  const auto [lightness, a, b] = times(cones_to_lab, cones);
  return {lightness, a, b};
}

std::optional<Rgb> to_rgb(const Oklab& color) {
  Triple cones = times(lab_to_cones, {color.lightness, color.a, color.b});
  for (double& cone : cones) cone = cone * cone * cone;
  Rgb rgb;
  for (const double light : times(cones_to_light, cones)) {
    const long channel = channel_of(light);
    if (channel < 0 || channel > 255) return std::nullopt;
    rgb.bits = rgb.bits << 8 | static_cast<std::uint32_t>(channel);
  }
  return rgb;
}

double distance(const Oklab& one, const Oklab& other) {
  return std::hypot(one.lightness - other.lightness, one.a - other.a, one.b - other.b);
}

}  // namespace orak::oddcolor
