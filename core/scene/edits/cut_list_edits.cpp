#include "core/scene/edits/cut_list_edits.h"

#include "core/scene/edits/cargo_edits.h"
#include "core/scene/edits/names.h"
#include "core/scene/edits/rows.h"

#include <map>

namespace yardwright {
namespace {

Result<void> requireUnlisted(const Scene& scene, Id vehicle) {
    const std::vector<CutRow>& list = scene.shunting.cutList;
    if (const auto row = std::ranges::find(list, vehicle, &CutRow::vehicle); row != list.end()) {
        return fail("{} is in row {} of the cut list already", nameOf(scene, vehicle), row - list.begin() + 1);
    }
    return {};
}

} // namespace

const Vehicle* wagonIn(const Scene& scene, const CutRow& row) {
    return row.vehicle == Id::None ? &row.visitor : scene.vehicles.find(row.vehicle).get();
}

std::vector<VehicleType> freightTypes(std::vector<VehicleType> types) {
    std::erase_if(types, [](const VehicleType& type) {
        return type.body == BodyStyle::Locomotive || type.body == BodyStyle::Commuter;
    });
    return types;
}

std::string nameStemOf(const VehicleType& type) {
    std::string stem = type.name + "_";
    std::erase(stem, ' ');
    return stem;
}

Result<void> validateWagon(const Vehicle& wagon) {
    if (!wagon.cargo.empty()) {
        return requireWithinCapacity(wagon).and_then([&wagon] { return validateFields(wagon); });
    }
    if (wagon.load > wagon.type.maxLoad) {
        return fail("A load of {} is more than the {} that type {} carries", formatQuantity(wagon.load, Unit::Tonnes),
                    formatQuantity(wagon.type.maxLoad, Unit::Tonnes), wagon.type.name);
    }
    return validateFields(wagon);
}

Result<Scene> insertCutRows(Scene scene, std::size_t place, std::vector<CutRow> rows) {
    std::vector<CutRow>& list = scene.shunting.cutList;
    if (list.size() + rows.size() > mostCutRows) {
        return fail("A cut list holds at most {} wagons", mostCutRows);
    }
    Namer namer(scene);
    for (const CutRow& row : list) {
        namer.like(row.visitor.name);
    }
    std::map<std::string, std::string> lastOfType; // So that counting up need not start from 1 each time.
    for (CutRow& row : rows) {
        if (row.vehicle != Id::None) {
            if (const Result<void> unlisted = requireUnlisted(scene, row.vehicle); !unlisted) {
                return failure(unlisted);
            }
        } else if (row.visitor.name.empty()) {
            const std::string stem = nameStemOf(row.visitor.type);
            std::string& last = lastOfType.try_emplace(stem, stem + "01").first->second;
            row.visitor.name = last = namer.like(last);
        } else {
            row.visitor.name = namer.like(row.visitor.name);
        }
    }
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(std::min(place, list.size())), rows.begin(), rows.end());
    return scene;
}

Scene removeCutRows(Scene scene, const std::set<std::size_t>& rows) {
    eraseRows(scene.shunting.cutList, rows);
    return scene;
}

Result<Scene> moveCutRows(Scene scene, const std::set<std::size_t>& rows, int direction) {
    std::vector<CutRow>& list = scene.shunting.cutList;
    if (rows.contains(direction > 0 ? list.size() - 1 : 0)) {
        return direction > 0 ? fail("That wagon is the last already") : fail("That wagon is the first already");
    }
    std::vector<std::size_t> order(rows.begin(), rows.end());
    if (direction > 0) {
        std::ranges::reverse(order);
    }
    for (const std::size_t row : order) {
        std::swap(list.at(row), list.at(direction > 0 ? row + 1 : row - 1));
    }
    return scene;
}

Result<Scene> nameCutWagon(Scene scene, std::size_t row, std::string_view name) {
    name = trimmed(name);
    if (name.empty() || name.size() > longestText) {
        return fail("A name must have from 1 to {} bytes", longestText);
    }
    std::vector<CutRow>& list = scene.shunting.cutList;
    const Vehicle* old = wagonIn(scene, list.at(row));
    if (old != nullptr && old->name == name) {
        return scene;
    }
    const auto own =
        std::ranges::find(scene.vehicles, name, [](const auto& vehicle) { return std::string_view(vehicle->name); });
    if (own != scene.vehicles.end()) {
        return requireUnlisted(scene, (*own)->id).map([&] {
            list[row] = {.vehicle = (*own)->id, .track = list[row].track};
            return scene;
        });
    }
    if (std::ranges::any_of(list, [name](const CutRow& other) { return other.visitor.name == name; })) {
        return fail("Another wagon of the cut list is named \"{}\"", name);
    }
    if (old == nullptr) {
        return fail("No vehicle is named \"{}\". For a visitor, choose its type first", name);
    }
    list[row] = {.visitor = {.name = std::string(name),
                             .type = old->type,
                             .load = old->carried(),
                             .resistance = old->resistance},
                 .track = list[row].track};
    return scene;
}

Result<Scene> changeCutWagon(Scene scene, std::size_t row, Vehicle wagon) {
    return validateWagon(wagon).map([&] {
        if (CutRow& cut = scene.shunting.cutList.at(row); cut.vehicle == Id::None) {
            cut.visitor = std::move(wagon);
        } else {
            scene.vehicles.put(std::move(wagon));
        }
        return scene;
    });
}

} // namespace yardwright
