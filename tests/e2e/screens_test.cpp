// Each workspace on a small screen, light and dark, in the language that YARDWRIGHT_LANGUAGE names.

#include "editor/app/crowd/crowd_workspace.h"
#include "editor/app/language.h"
#include "tests/e2e/spheres_user.h"
#include "tests/support/clearance_scenes.h"
#include "widgets/clearance/clearance_model.h"
#include "widgets/clearance/clearance_panel.h"
#include "widgets/theme/theme.h"

#include <QtWidgets>

namespace yardwright {
namespace {

/// A base of its own, as the language must be set before the window is made.
struct InLanguage {
    InLanguage() {
        static std::once_flag once;
        std::call_once(once, [this] { installLanguage(language); });
    }

    QString language = qEnvironmentVariable("YARDWRIGHT_LANGUAGE", "en");
};

QString textOf(const QWidget& widget) {
    const auto* box = qobject_cast<const QComboBox*>(&widget);
    return box != nullptr ? box->currentText() : widget.property("text").toString();
}

bool isTooSmall(const QWidget& widget) {
    const auto* label = qobject_cast<const QLabel*>(&widget);
    if (label != nullptr && label->wordWrap()) {
        return label->heightForWidth(label->width()) > label->height();
    }
    if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        QStyleOptionComboBox option;
        option.initFrom(box);
        return box->fontMetrics().horizontalAdvance(box->currentText()) >
               box->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, box).width();
    }
    if (widget.minimumWidth() == widget.maximumWidth()) {
        return widget.fontMetrics().horizontalAdvance(textOf(widget)) > widget.width();
    }
    const bool hasWords =
        label != nullptr || (widget.inherits("QAbstractButton") && !widget.inherits("QCommandLinkButton"));
    return hasWords && !textOf(widget).isEmpty() &&
           std::min(widget.sizeHint().width(), widget.minimumSizeHint().width()) > widget.width();
}

/// What a user could not read of a control without making the window larger.
QStringList clippedIn(const QWidget& widget) {
    if (widget.inherits("QToolBarExtension")) {
        return {"the tool bar " + widget.parentWidget()->windowTitle()};
    }
    if (qobject_cast<const QTabBar*>(widget.parent()) != nullptr && widget.objectName().startsWith("Scroll")) {
        return {"the tabs from " + qobject_cast<const QTabBar*>(widget.parent())->tabText(0)};
    }
    QStringList clipped;
    if (const auto* header = qobject_cast<const QHeaderView*>(&widget)) {
        for (int section = 0; header->orientation() == Qt::Horizontal && section < header->count(); ++section) {
            if (!header->isSectionHidden(section) && header->sectionSizeHint(section) > header->sectionSize(section)) {
                clipped << "the heading " + header->model()->headerData(section, Qt::Horizontal).toString();
            }
        }
    }
    const bool cutOff = !textOf(widget).isEmpty() && widget.visibleRegion().boundingRect().width() < widget.width();
    return cutOff || isTooSmall(widget) ? QStringList{textOf(widget)} : clipped;
}

class Screens : protected InLanguage, public SpheresTest {
protected:
    void trigger(const QString& id) {
        window.findChild<QAction*>(id)->trigger();
        QApplication::processEvents();
    }

    void awaitIdle() {
        ASSERT_TRUE(QTest::qWaitFor(
            [this] {
                return !spheres.surveyor.isBusy() && !window.crowd().isBusy() && !views.clearance->model->isBusy();
            },
            patience));
        QTest::qWait(50); // For the layouts.
    }

    /// Whether words in Latin letters, other than the names in the scene, were left where another script is due.
    bool isUntranslated(QString text) {
        forEachTable(
            [&](const auto& table) {
                for (const auto& object : table) {
                    text.remove(QString::fromStdString(nameOf(scene(), object->id)));
                }
            },
            scene());
        static const QRegularExpression english(R"(^[\x{0}-\x{2000}]*\b[A-Za-z][a-z]{3,}[\x{0}-\x{2000}]*$)");
        return language == "ja" && text.remove("Yardwright").contains(english);
    }

    void inspect() {
        for (const bool dark : {false, true}) {
            applyTheme(dark);
            awaitIdle();
            ASSERT_EQ(window.size(), QSize(1366, 768));
            illustrate(QString("screen-%1-%2-%3")
                           .arg(testing::UnitTest::GetInstance()->current_test_info()->name(), language,
                                dark ? "dark" : "light"));
        }
        int texts = 0;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->visibleRegion().isEmpty()) {
                EXPECT_EQ(clippedIn(*widget).join(", ").toStdString(), "") << widget->metaObject()->className();
                EXPECT_FALSE(!widget->inherits("QLineEdit") && !widget->inherits("QComboBox") &&
                             isUntranslated(textOf(*widget)))
                    << textOf(*widget).toStdString();
                EXPECT_FALSE(textOf(*widget).contains(QRegularExpression(R"(\([A-Z]\))"))) << "a stray mnemonic";
                texts += textOf(*widget).isEmpty() ? 0 : 1;
            }
        }
        EXPECT_GT(texts, 10);
    }

    template <typename Object>
    void selectFirst(const Table<Object>& table) {
        window.document().select({{(*table.begin())->id}});
    }
};

TEST_F(Screens, Start) {
    inspect();
}

TEST_F(Screens, Yard) {
    trigger("examples/hump-yard.yard");
    selectFirst(scene().tracks);
    inspect();
}

TEST_F(Screens, Hump) {
    trigger("examples/sorting-hump.yard");
    inspect();
}

TEST_F(Screens, Driving) {
    trigger("examples/shunting-sidings.yard");
    trigger("drive");
    ASSERT_TRUE(QTest::qWaitFor([this] { return window.findChild<QAction*>("notch-up")->isEnabled(); }, patience));
    key(Qt::Key_K);
    inspect();
}

TEST_F(Screens, Cloth) {
    trigger("examples/tarpaulin.yard");
    selectFirst(scene().cloths);
    inspect();
}

TEST_F(Screens, Clearance) {
    begin(withCrate(sweptSiding(), {6.0, 1.0, 3.7}));
    key(Qt::Key_F8);
    inspect();
}

TEST_F(Screens, Spheres) {
    trigger("examples/tarpaulin.yard");
    trigger("workspace-spheres");
    inspect();
}

TEST_F(Screens, Crowd) {
    trigger("examples/platform-500.yard");
    window.crowd().runTo(150.0);
    inspect();
}

} // namespace
} // namespace yardwright
