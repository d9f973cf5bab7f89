#include "editor/app/language.h"

#include "core/base/translation.h"
#include "editor/app/action_registry.h"

#include <QActionGroup>
#include <QApplication>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QMessageBox>
#include <QRawFont>
#include <QSettings>
#include <QTranslator>

#include <array>
#include <mutex>

namespace yardwright {
namespace {

constexpr const char* settingKey = "language";

/// Our own texts. It remembers what it has given out, so that the search finds an action by its English too.
class RememberingTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* english, const char* sense, int count) const override {
        QString text = QTranslator::translate(context, english, sense, count);
        if (!text.isEmpty()) {
            const std::scoped_lock lock(mutex_);
            if (QStringList& sources = sources_[text]; !sources.contains(QString::fromUtf8(english))) {
                sources << QString::fromUtf8(english);
            }
        }
        return text;
    }

    [[nodiscard]] QString sourcesOf(const QString& text) const {
        const std::scoped_lock lock(mutex_);
        return sources_.value(text).join(' ');
    }

private:
    mutable std::mutex mutex_;
    mutable QHash<QString, QStringList> sources_;
};

/// Shared with the core, whose threads may outlive the application.
std::shared_ptr<RememberingTranslator>& installedCatalogue() {
    static std::shared_ptr<RememberingTranslator> catalogue;
    return catalogue;
}

void choose(const QString& code, QWidget& window) {
    if (QSettings().value(settingKey).toString() == code) {
        return;
    }
    QSettings().setValue(settingKey, code);
    // Whoever chooses a language may not read the present one, so the note is in the chosen one.
    QTranslator chosen;
    const auto say = [&chosen,
                      loaded = chosen.load(":/translations/yardwright_" + preferredLanguage())](const char* english) {
        const QString text = loaded ? chosen.translate("Language", english) : QString();
        return text.isEmpty() ? QString::fromUtf8(english) : text;
    };
    QMessageBox::information(
        &window, say(QT_TRANSLATE_NOOP("Language", "Language")),
        say(QT_TRANSLATE_NOOP("Language", "The language changes the next time that you start Yardwright. "
                                          "You can go on working until then.")));
}

/// Left to Qt, digits would come from either of two fonts, by the letters round them.
void suitFontTo(const Language& language) {
    QFont font = QApplication::font();
    if (!QRawFont::fromFont(font).supportsCharacter(QString(language.name).front()) &&
        QFontDatabase::hasFamily(language.font)) {
        font.setFamilies({language.font, font.family()});
        QApplication::setFont(font);
    }
}

} // namespace

std::span<const Language> languages() {
    static constexpr std::array all{Language{"en", "English", ""}, Language{"ja", "日本語", "IPAPGothic"}};
    return all;
}

QString languageAmong(const QStringList& locales) {
    for (const QString& locale : locales) {
        for (const Language& language : languages()) {
            if (locale.toLower().replace('_', '-').section('-', 0, 0) == language.code) {
                return language.code;
            }
        }
    }
    return languages().front().code;
}

QString preferredLanguage() {
    return languageAmong(QStringList{QSettings().value(settingKey).toString()} + QLocale::system().uiLanguages());
}

void installLanguage(const QString& code) {
    auto catalogue = std::make_shared<RememberingTranslator>();
    if (!catalogue->load(":/translations/yardwright_" + code)) {
        return; // English has none.
    }
    suitFontTo(*std::ranges::find(languages(), code.toStdString(), &Language::code));
    auto* ofQt = new QTranslator(QCoreApplication::instance());
    if (ofQt->load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(ofQt);
    }
    QCoreApplication::installTranslator(catalogue.get());
    installedCatalogue() = catalogue;
    setTranslator([catalogue](std::string_view english, std::string_view sense) {
        return catalogue->translate("Core", std::string(english).c_str(), std::string(sense).c_str(), -1).toStdString();
    });
}

QString englishOf(const QString& text) {
    return installedCatalogue() ? installedCatalogue()->sourcesOf(text) : QString();
}

void addLanguageMenu(ActionRegistry& actions, QMenu* parent, QWidget& window) {
    QMenu* menu = parent->addMenu(QCoreApplication::translate("Language", "&Language"));
    auto* group = new QActionGroup(menu);
    const QString saved = QSettings().value(settingKey).toString();
    const auto add = [&](const QString& code, const QString& name) {
        QAction* action = actions.add(menu,
                                      {"language-" + (code.isEmpty() ? "system" : code),
                                       name,
                                       {},
                                       {},
                                       QCoreApplication::translate("Language", "The language from the next start on")},
                                      [code, &window] { choose(code, window); });
        action->setIconText(QCoreApplication::translate("Language", "Language: %1").arg(action->iconText()));
        group->addAction(action)->setCheckable(true);
        action->setChecked(code.isEmpty() || code == saved);
    };
    add({}, QCoreApplication::translate("Language", "As the &system"));
    for (const Language& language : languages()) {
        add(language.code, language.name);
    }
}

} // namespace yardwright
