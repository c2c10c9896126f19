#include "ui/files/json_field.h"

#include "core/data/point.h"
#include "ui/files/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace halfplane {

bool JsonField::hasTooManyValues(const QByteArray& bytes) {
    // The parser takes a hundred bytes for each list or object, and sixteen for each value in one.
    constexpr qsizetype mostLists = qsizetype{5} * maxPoints;
    return bytes.count('[') + bytes.count('{') > mostLists || bytes.count(',') > maxValues + 2 * mostLists;
}

JsonField JsonField::parse(const QByteArray& bytes) {
    if (hasTooManyValues(bytes)) {
        throw FileError(tr("The file holds far more values than a scene of %1 points, which is the limit.")
                            .arg(grouped(maxPoints)));
    }
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        const QString line = QString::number(1 + bytes.left(error.offset).count('\n'));
        if (error.error == QJsonParseError::DeepNesting) {
            throw FileError(tr("The JSON on line %1 is nested too deeply.").arg(line));
        }
        throw FileError(
            tr("The file is damaged or cut short on line %1: %2.").arg(line, error.errorString()));
    }
    return {document.object(), {}};
}

JsonField JsonField::operator[](const QString& key) const {
    requireObject();
    const QString name = key.left(40);
    return {value_[key], path_.isEmpty() ? name : place() + '.' + name};
}

void JsonField::forEachMember(const std::function<void(const QString&, const JsonField&)>& visit) const {
    if (exists()) {
        requireObject();
        for (const QString& key : value_.toObject().keys()) {
            visit(key, (*this)[key]);
        }
    }
}

QList<JsonField> JsonField::list(int minCount, int maxCount) const {
    const QJsonArray array = value_.toArray();
    if (!value_.isArray() || array.size() < minCount || array.size() > maxCount) {
        refuse(minCount == maxCount ? tr("“%1” must be a list of %2 items.").arg("%1", grouped(minCount))
                                    : tr("“%1” must be a list of %2 to %3 items.")
                                          .arg("%1", grouped(minCount), grouped(maxCount)));
    }
    const QString path = place();
    QList<JsonField> items;
    items.reserve(array.size());
    for (qsizetype index = 0; index < array.size(); ++index) {
        items.append({array.at(index), path, index});
    }
    return items;
}

bool JsonField::flag() const {
    if (!value_.isBool()) {
        refuse(tr("“%1” must be true or false."));
    }
    return value_.toBool();
}

QString JsonField::text(int maxLength) const {
    QString string = value_.toString();
    if (!value_.isString() || string.size() > maxLength) {
        refuse(tr("“%1” must be text of at most %2 characters.").arg("%1", grouped(maxLength)));
    }
    return string;
}

double JsonField::number(double min, double max) const {
    const double number = value_.toDouble();
    if (!value_.isDouble() || number < min || number > max) {
        refuse(tr("“%1” must be a number from %2 to %3.").arg("%1", exactText(min), exactText(max)));
    }
    return number;
}

qint64 JsonField::whole(qint64 min, qint64 max) const {
    const qint64 number = value_.toInteger(min - 1);
    if (number < min || number > max) {
        refuse(tr("“%1” must be a whole number from %2 to %3.").arg("%1", grouped(min), grouped(max)));
    }
    return number;
}

int JsonField::choice(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, value_.toString().toStdString());
    if (found == names.end()) {
        QStringList allowed;
        for (const std::string_view name : names) {
            allowed.append(QString::fromUtf8(name));
        }
        refuse(tr("“%1” must be one of: %2.").arg("%1", allowed.join(", ")));
    }
    return static_cast<int>(found - names.begin());
}

void JsonField::refuse(const QString& sentence) const {
    throw FileError(sentence.arg(place()));
}

QString JsonField::place() const {
    return index_ < 0 ? path_ : path_ + '[' + QString::number(index_) + ']';
}

void JsonField::requireObject() const {
    if (!value_.isObject()) {
        refuse(tr("“%1” must be an object."));
    }
}

} // namespace halfplane
