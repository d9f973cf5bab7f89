#include "core/io/json/cloth_json.h"

#include "core/io/json/json_fields.h"

namespace yardwright {
namespace {

Json numbersOf(std::span<const Vec3> points) {
    Json list = Json::list();
    for (const Vec3& point : points) {
        for (const double number : point) {
            list.items.push_back(Json::of(number));
        }
    }
    return list;
}

/// Adds the points of a list of x, y, z, x, y, z and so on, which must hold so many.
void appendPoints(const Json& list, std::size_t count, std::string_view what, std::vector<Vec3>& points) {
    const auto isNumber = [](const Json& item) {
        return item.kind == Json::Kind::Scalar && std::holds_alternative<double>(item.scalar);
    };
    if (list.kind != Json::Kind::List || list.items.size() != 3 * count || !std::ranges::all_of(list.items, isNumber)) {
        refuse(list.line, "{} must be a list of {} numbers: x, y and z for each point", what, 3 * count);
    }
    const auto number = [&list](std::size_t index) { return std::get<double>(list.items[index].scalar); };
    for (std::size_t first = 0; first < list.items.size(); first += 3) {
        points.emplace_back(number(first), number(first + 1), number(first + 2));
    }
}

Json pinJson(const ClothPin& pin) {
    Json row = Json::object();
    row.add("column", static_cast<double>(pin.column));
    row.add("row", static_cast<double>(pin.row));
    row.add("anchor", numbersOf({&pin.anchor, 1}));
    row.add("cord", pin.cord);
    return row;
}

ClothPin readPin(const Json& row, const Cloth& cloth) {
    expectKeys(row, {"column", "row", "anchor", "cord"});
    const auto place = [&row](const std::string& key, int count) {
        return static_cast<int>(numberIn(
            row, {.key = key, .label = translated("A pin's {}", key), .range = {0.0, count - 1.0}, .whole = true}));
    };
    std::vector<Vec3> anchor;
    appendPoints(memberOf(row, "anchor"), 1, R"("anchor")", anchor);
    return {place("column", cloth.columns), place("row", cloth.rows), anchor.front(),
            std::get<bool>(valueIn(row, {"cord"}, false))};
}

} // namespace

void addCloth(Json& object, const Cloth& cloth) {
    object.addFields(cloth);
    object.add("fabric", fieldsJson(cloth.fabric));
    object.addUnlessEmpty("pins", listJson(cloth.pins, pinJson));
    Json rows = Json::list();
    const auto columns = static_cast<std::size_t>(cloth.columns);
    for (std::size_t first = 0; first + columns <= cloth.shape.size(); first += columns) {
        rows.items.push_back(numbersOf(std::span(cloth.shape).subspan(first, columns)));
    }
    object.addUnlessEmpty("shape", std::move(rows));
}

Cloth readCloth(const Json& row) {
    auto cloth = readFields<Cloth>(row, {"id", "host", "fit", "fabric", "pins", "shape"});
    cloth.fabric = readFields<Fabric>(memberOf(row, "fabric"));
    for (const Json& pin : listIn(row, "pins")) {
        cloth.pins.push_back(readPin(pin, cloth));
    }
    for (const Json& points : listIn(row, "shape")) {
        appendPoints(points, static_cast<std::size_t>(cloth.columns), R"(a row of "shape")", cloth.shape);
    }
    return cloth;
}

} // namespace yardwright
