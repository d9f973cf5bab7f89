#include "core/io/spheres/level_text.h"

#include "core/base/text.h"
#include "core/geometry/triangle_mesh.h"
#include "core/io/json/json.h"
#include "core/io/refusal.h"

#include <libxml/entities.h>

#include <charconv>

namespace yardwright {
namespace {

void expectPlainName(const std::string& link) {
    if (link.empty() || link.size() > longestText || !isOneLine(link)) {
        refuse(0, "a link's name must be one line of UTF-8, of 1 to {} bytes", longestText);
    }
}

std::string xmlName(const std::string& link) {
    expectPlainName(link);
    const std::unique_ptr<xmlChar, xmlFreeFunc> escaped(
        xmlEncodeSpecialChars(nullptr, reinterpret_cast<const xmlChar*>(link.c_str())), xmlFree);
    return reinterpret_cast<const char*>(escaped.get());
}

/// A ball of radius 1: a pole, rings of twice as many points as it has bands, and the other pole.
TriangleMesh unitBall(std::uint32_t bands) {
    const std::uint32_t round = 2 * bands;
    TriangleMesh ball{{Vec3::UnitZ()}};
    const auto at = [&](std::uint32_t ring, std::uint32_t step) {
        return ring == 0 ? 0 : 1 + (ring - 1) * round + (ring == bands ? 0 : step % round);
    };
    for (std::uint32_t ring = 1; ring < bands; ++ring) {
        for (std::uint32_t step = 0; step < round; ++step) {
            const Vec2 down = directionOf(pi * ring / bands);
            const Vec2 out = down.y() * directionOf(pi * step / bands);
            ball.positions.emplace_back(out.x(), out.y(), down.x());
            ball.triangles.push_back({at(ring - 1, step), at(ring, step), at(ring, step + 1)});
            ball.triangles.push_back({at(ring + 1, step + 1), at(ring, step + 1), at(ring, step)});
        }
    }
    ball.positions.emplace_back(-Vec3::UnitZ());
    return ball;
}

} // namespace

std::string decimalOf(double number) {
    std::array<char, 400> digits{};
    // Adding zero turns -0 into 0.
    const std::string text(digits.data(),
                           std::to_chars(digits.begin(), digits.end(), number + 0.0, std::chars_format::fixed).ptr);
    return text.find('.') == std::string::npos ? text + ".0" : text;
}

std::string decimalsOf(const Vec3& point, std::string_view between) {
    return fmt::format("{1}{0}{2}{0}{3}", between, decimalOf(point.x()), decimalOf(point.y()), decimalOf(point.z()));
}

std::string curoboText(const SphereLevel& spheres, const std::string& link) {
    expectPlainName(link);
    // In quotes, a name such as "no" or "1.0" stays text.
    std::string text = fmt::format("collision_spheres:\n  {}:\n", jsonString(link));
    for (const SphereNode& node : spheres) {
        text += fmt::format("    - center: [{}]\n      radius: {}\n", decimalsOf(node.sphere.centre, ", "),
                            decimalOf(node.sphere.radius));
    }
    return text;
}

std::string urdfText(const SphereLevel& spheres, const std::string& link) {
    std::string text =
        fmt::format("<?xml version=\"1.0\"?>\n<robot name=\"{0}\">\n  <link name=\"{0}\">\n", xmlName(link));
    for (const SphereNode& node : spheres) {
        text += fmt::format("    <collision>\n"
                            "      <origin xyz=\"{}\" rpy=\"0 0 0\"/>\n"
                            "      <geometry><sphere radius=\"{}\"/></geometry>\n"
                            "    </collision>\n",
                            decimalsOf(node.sphere.centre), decimalOf(node.sphere.radius));
    }
    return text + "  </link>\n</robot>\n";
}

std::string mjcfText(const SphereLevel& spheres, const std::string& link) {
    std::string text =
        fmt::format("<mujoco model=\"{0}\">\n  <worldbody>\n    <body name=\"{0}\">\n"
                    "      <!-- These overlap, so they have no mass. Give the body its own inertial. -->\n",
                    xmlName(link));
    for (const SphereNode& node : spheres) {
        text += fmt::format("      <geom type=\"sphere\" pos=\"{}\" size=\"{}\" density=\"0\"/>\n",
                            decimalsOf(node.sphere.centre), decimalOf(node.sphere.radius));
    }
    return text + "    </body>\n  </worldbody>\n</mujoco>\n";
}

std::string objText(const SphereLevel& spheres) {
    constexpr std::size_t many = 1000;
    const TriangleMesh ball = unitBall(spheres.size() > many ? 4 : 10);
    std::string text = "# Collision spheres from Yardwright, in their mesh's unit and axes.\n";
    const auto out = std::back_inserter(text);
    for (const Vec3& normal : ball.positions) {
        fmt::format_to(out, "vn {:.6f} {:.6f} {:.6f}\n", normal.x(), normal.y(), normal.z());
    }
    for (std::size_t index = 0; index < spheres.size(); ++index) {
        const Sphere& sphere = spheres[index].sphere;
        const int decimals = std::max(0, 6 - static_cast<int>(std::floor(std::log10(sphere.radius))));
        fmt::format_to(out, "o sphere_{}\n", index + 1);
        for (const Vec3& direction : ball.positions) {
            const Vec3 point = sphere.centre + sphere.radius * direction;
            fmt::format_to(out, "v {1:.{0}f} {2:.{0}f} {3:.{0}f}\n", decimals, point.x(), point.y(), point.z());
        }
        for (const TriangleIndices& corners : ball.triangles) {
            text += 'f';
            for (const std::uint32_t corner : corners) {
                fmt::format_to(out, " {}//{}", index * ball.positions.size() + corner + 1, corner + 1);
            }
            text += '\n';
        }
    }
    return text;
}

} // namespace yardwright
