#pragma once

#include <QString>

#include <span>

class QMenu;
class QWidget;

namespace yardwright {

class ActionRegistry;

struct Language {
    const char* code; ///< ISO 639, as `--language` takes it and as its catalogue is named.
    const char* name; ///< In the language itself.
    const char* font; ///< Takes the place of a system font that lacks the script; may be empty.
};

/// English first.
std::span<const Language> languages();

/// The code of the first language that there is among locales such as "ja-JP", or else that of English.
QString languageAmong(const QStringList& locales);

/// The one chosen in the menu, or else the system's.
QString preferredLanguage();

/// Sets the language of Qt, the editor and the core. Call it once, after the application is made and before any window.
void installLanguage(const QString& code);

/// What a text on show was translated from; empty if it was not.
QString englishOf(const QString& text);

/// Adds the menu that chooses the language of the next start.
void addLanguageMenu(ActionRegistry& actions, QMenu* parent, QWidget& window);

} // namespace yardwright
