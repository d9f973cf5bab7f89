#include "editor/app/yard/rules_dialog.h"

#include "core/io/catalogue.h"
#include "widgets/properties/property_panel.h"
#include "widgets/text.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace yardwright {
namespace {

template <typename Owner>
PropertySheet sheetOfFields(std::string title, Owner& owner) {
    PropertySheet sheet{std::move(title)};
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        sheet.properties.push_back(propertyOf(owner, field.info.key));
    }
    return sheet;
}

} // namespace

RulesDialog::RulesDialog(RuleSet rules, FileCommands& files, QWidget* parent)
    : QDialog(parent), rules_(std::move(rules)), files_(files) {
    setWindowTitle(tr("Design rules"));
    auto* tabs = new QTabWidget;
    const auto add = [&](const QString& title, const std::function<PropertySheet()>& sheet) {
        auto* panel = new PropertyPanel;
        panel->display(sheet());
        connect(panel, &PropertyPanel::entered, panel, [panel, sheet] { panel->display(sheet()); });
        tabs->addTab(panel, title);
    };
    add(tr("General"), [this] { return generalSheet(); });
    const std::vector<Choice>& classes = fieldOf<ClassChange>("class").info.choices;
    for (std::size_t i = 0; i < classes.size(); ++i) {
        add(toQString(classes[i].label),
            [this, i] { return sheetOfFields(translated("0 sets no limit"), rules_.classes.at(i)); });
    }
    if (!rules_.foulingOnCurves.empty()) {
        add(tr("Fouling on curves"), [this] { return foulingSheet(); });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons->addButton(tr("Save as a file…"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            &RulesDialog::saveCopy);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    resize(38 * fontMetrics().height(), 28 * fontMetrics().height());
}

RuleSet RulesDialog::rules() const {
    RuleSet rules = rules_;
    const auto builtIn = std::ranges::find(ruleSets(), rules.name, &RuleSet::name);
    if (builtIn != ruleSets().end() && *builtIn != rules) {
        rules.name += "-edited";
    }
    return rules;
}

PropertySheet RulesDialog::generalSheet() {
    return sheetOfFields(translated("For all classes of track"), rules_);
}

PropertySheet RulesDialog::foulingSheet() {
    PropertySheet sheet{translated("Spacing at a fouling point, by falling radius")};
    std::vector<CurveSpacing>& rows = rules_.foulingOnCurves;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        for (const char* key : {"radius", "spacing"}) {
            Property& property = sheet.properties.emplace_back(propertyOf(rows[i], key));
            property.info.key += std::to_string(i + 1);
            property.info.label += fmt::format(" {}", i + 1);
        }
        Range& radii = sheet.properties[2 * i].info.range;
        radii = {i + 1 < rows.size() ? rows[i + 1].radius + 0.001 : radii.least,
                 i > 0 ? rows[i - 1].radius - 0.001 : radii.most};
    }
    return sheet;
}

void RulesDialog::saveCopy() {
    const QString path = files_.askToSave(tr("Save rules"), tr("Rule sets (*.json)"), ".json", toQString(rules().name));
    if (const Result<void> saved = path.isEmpty() ? Result<void>() : writeRuleSet(rules(), pathOf(path)); !saved) {
        files_.complain(tr("The rules could not be saved."), saved.error());
    }
}

} // namespace yardwright
