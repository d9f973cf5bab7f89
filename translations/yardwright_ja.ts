<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Bands</name>
    <message>
        <source>Class</source>
        <translation>線路区分</translation>
    </message>
    <message>
        <source>Gradient, ‰</source>
        <translation>勾配 (‰)</translation>
    </message>
    <message>
        <source>Vertical radius</source>
        <translation>縦曲線半径</translation>
    </message>
    <message>
        <source>Plan curve</source>
        <translation>平面曲線</translation>
    </message>
    <message>
        <source>Level, m</source>
        <translation>標高 (m)</translation>
    </message>
    <message>
        <source>Chainage</source>
        <translation>キロ程</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source> (and {} more like this)</source>
        <translation>（同様のものがほかに {} 件）</translation>
    </message>
    <message>
        <source> (read as a scene file, as its extension is not that of {})</source>
        <translation>（拡張子が {} のいずれのものでもないため、シーンファイルとして読みました）</translation>
    </message>
    <message>
        <source> ({} times)</source>
        <translation>（{} 回）</translation>
    </message>
    <message>
        <source> 1 vehicle on the route itself is left out.</source>
        <translation>経路上にある車両 1 両は除外しています。</translation>
    </message>
    <message>
        <source> Approximate throughout, and simplified below 430 mm. The widening is 60 mm at a radius of 250 m, plus what the EBO adds on tighter curves.</source>
        <translation>全体に概略値で、430 mm より下は簡略化しています。拡幅は半径 250 m で 60 mm とし、それより急な曲線では EBO の加算分を加えます。</translation>
    </message>
    <message>
        <source> It is out of gauge.</source>
        <translation>車両限界を超えています。</translation>
    </message>
    <message>
        <source> Of those, {} had found no room to enter.</source>
        <translation>うち {} 人は入る余地がありませんでした。</translation>
    </message>
    <message>
        <source> The platform model gives no capacities.</source>
        <translation>ホームモデルでは処理能力は求められません。</translation>
    </message>
    <message>
        <source> The run stopped at its limit of {} s.</source>
        <translation>実行は制限時間の {} s で終了しました。</translation>
    </message>
    <message>
        <source> and </source>
        <translation>と</translation>
    </message>
    <message>
        <source> and {} more</source>
        <translation> ほか {} 件</translation>
    </message>
    <message>
        <source> or </source>
        <translation>、</translation>
    </message>
    <message>
        <source> over {:.1f} m</source>
        <translation> 延長 {:.1f} m</translation>
    </message>
    <message>
        <source> {} vehicles on the route itself are left out.</source>
        <translation>経路上にある車両 {} 両は除外しています。</translation>
    </message>
    <message>
        <source>&quot;box&quot; must be a list of three numbers: length, width and height</source>
        <translation>&quot;box&quot; は長さ、幅、高さの 3 つの数値のリストにしてください</translation>
    </message>
    <message>
        <source>&quot;file&quot; must be the path of {}</source>
        <translation>&quot;file&quot; は{}のパスにしてください</translation>
    </message>
    <message>
        <source>&quot;fouling_on_curves&quot; must be in order of falling radius</source>
        <translation>&quot;fouling_on_curves&quot; は半径の大きい順に並べてください</translation>
    </message>
    <message>
        <source>&quot;from&quot; must be less than &quot;to&quot;</source>
        <translation>&quot;from&quot; は &quot;to&quot; より小さくしてください</translation>
    </message>
    <message>
        <source>&quot;hidden_layers&quot; must be a list of names</source>
        <translation>&quot;hidden_layers&quot; は名前のリストにしてください</translation>
    </message>
    <message>
        <source>&quot;{0},{1}&quot; could mean {0}{1} or {0}.{1}: type one of those</source>
        <translation>「{0},{1}」は {0}{1} とも {0}.{1} とも読めます。どちらかを入力してください</translation>
    </message>
    <message>
        <source>&quot;{:.40}&quot; in {} is not a usable number{}</source>
        <translation>{1} の「{0:.40}」は数値として使えません{2}</translation>
    </message>
    <message>
        <source>&quot;{:.60}&quot; is given twice</source>
        <translation>「{:.60}」が 2 回指定されています</translation>
    </message>
    <message>
        <source>&quot;{:.60}&quot; is not a time: write seconds, h:mm or h:mm:ss</source>
        <translation>「{:.60}」は時刻ではありません。秒、h:mm、h:mm:ss のいずれかで入力してください</translation>
    </message>
    <message>
        <source>&quot;{}&quot; has no profile, and takes the levels of its plan points</source>
        <translation>「{}」には縦断がないため、平面の点の標高を使います</translation>
    </message>
    <message>
        <source>&quot;{}&quot; has no sphere tree for a cloth to lie on</source>
        <translation>「{}」には布を載せる球ツリーがありません</translation>
    </message>
    <message>
        <source>&quot;{}&quot; has {}, and is laid level at {}</source>
        <translation>「{}」は{}ため、標高 {} の水平としました</translation>
    </message>
    <message>
        <source>&quot;{}&quot; holds more than the limit of {} rows</source>
        <translation>「{}」の行数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is missing</source>
        <translation>「{}」がありません</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is no span of time: type it as 60-120, or 60- for good</source>
        <translation>「{}」は時間帯ではありません。60-120 のように、終わりがなければ 60- のように入力してください</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a number</source>
        <translation>「{}」は数値ではありません</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a number in {}</source>
        <translation>「{}」は {} 単位の数値ではありません</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is stated as {} long, but its elements, which are used, add up to {}</source>
        <translation>「{}」の延長は {} と記載されていますが、要素の合計は {} です。要素の値を使います</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be a list of rings, such as [[[0, 0], [4, 0], [4, 3]]], or well-known text</source>
        <translation>「{}」は [[[0, 0], [4, 0], [4, 3]]] のようなリングのリストか、WKT にしてください</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be one polygon, not {}; give each its own row</source>
        <translation>「{}」のポリゴンは {} 個ではなく 1 個にしてください。1 行に 1 個ずつ書きます</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must end after it starts, and by {} s</source>
        <translation>「{}」の終了は開始より後で、{} s 以内にしてください</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must give the id or the name of a {}</source>
        <translation>「{}」には{}の ID か名前を指定してください</translation>
    </message>
    <message>
        <source>&quot;{}&quot;: a list of pairs belongs here, such as [[0, 0], [12.5, 30]]</source>
        <translation>「{}」: ここには [[0, 0], [12.5, 30]] のような数値の組のリストを書きます</translation>
    </message>
    <message>
        <source>&quot;{}&quot;: a pair of numbers belongs here, such as [12.5, 30]</source>
        <translation>「{}」: ここには [12.5, 30] のような数値の組を書きます</translation>
    </message>
    <message>
        <source>&quot;{}&quot;: more than one {} is named &quot;{:.60}&quot;; give its id</source>
        <translation>「{0}」: 「{2:.60}」という名前の{1}が複数あります。ID で指定してください</translation>
    </message>
    <message>
        <source>&quot;{}&quot;: no mesh has id {}</source>
        <translation>「{}」: ID が {} のメッシュはありません</translation>
    </message>
    <message>
        <source>&quot;{}&quot;: no track has id {}</source>
        <translation>「{}」: ID が {} の線路はありません</translation>
    </message>
    <message>
        <source>&quot;{}&quot;: no {} has id {}</source>
        <translation>「{0}」: ID が {2} の{1}はありません</translation>
    </message>
    <message>
        <source>&quot;{}&quot;: no {} is named &quot;{:.60}&quot;</source>
        <translation>「{0}」: 「{2:.60}」という名前の{1}はありません</translation>
    </message>
    <message>
        <source>$INSUNITS is {}, which is no unit for a floor plan; name its unit</source>
        <translation>$INSUNITS の {} は平面図の単位として使えません。単位を指定してください</translation>
    </message>
    <message>
        <source>(add)</source>
        <translation>（追加）</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>（削除済み）</translation>
    </message>
    <message>
        <source>(take out)</source>
        <translation>（外す）</translation>
    </message>
    <message>
        <source>, as are {} more</source>
        <translation>（ほか {} 両も同様）</translation>
    </message>
    <message>
        <source>, but these levels are only assumed</source>
        <translation>（ただし標高は仮定値です）</translation>
    </message>
    <message>
        <source>, but {}; yardwright-cli import --railway takes other kinds</source>
        <translation>（あるのは {}）。ほかの種別は yardwright-cli import --railway で取り込めます</translation>
    </message>
    <message>
        <source>, cant {}</source>
        <translation>、カント {}</translation>
    </message>
    <message>
        <source>, heights 1:{:.6g}</source>
        <translation>、縦 1:{:.6g}</translation>
    </message>
    <message>
        <source>, levels assumed</source>
        <translation>、標高は仮定値</translation>
    </message>
    <message>
        <source>, own parameters</source>
        <translation>、独自パラメータ</translation>
    </message>
    <message>
        <source>, part {} of {}</source>
        <translation>（{}/{}）</translation>
    </message>
    <message>
        <source>, radius {:.0f} m to the left</source>
        <translation>、左曲線 半径 {:.0f} m</translation>
    </message>
    <message>
        <source>, radius {:.0f} m to the right</source>
        <translation>、右曲線 半径 {:.0f} m</translation>
    </message>
    <message>
        <source>, seed {}. </source>
        <translation>、シード {}。</translation>
    </message>
    <message>
        <source>, showing the last</source>
        <translation>（最後のものを表示）</translation>
    </message>
    <message>
        <source>, {} profile</source>
        <translation>、プロファイル「{}」</translation>
    </message>
    <message>
        <source>. To make room for that, move the corners apart</source>
        <translation>。その余地を作るには、頂点の間隔を広げてください</translation>
    </message>
    <message>
        <source>0 is a single sphere</source>
        <translation>0 は球 1 個</translation>
    </message>
    <message>
        <source>0 leaves the point unrounded</source>
        <translation>0 なら縦曲線を入れません</translation>
    </message>
    <message>
        <source>0 sets no limit</source>
        <translation>0 は制限なし</translation>
    </message>
    <message>
        <source>0.001 if it is in millimetres</source>
        <translation>ミリメートル単位なら 0.001</translation>
    </message>
    <message>
        <source>1 element</source>
        <translation>1 要素</translation>
    </message>
    <message>
        <source>1 lane</source>
        <translation>1 通路</translation>
    </message>
    <message>
        <source>1 mishap</source>
        <translation>異常 1 件</translation>
    </message>
    <message>
        <source>1 run of {}, {} wagons</source>
        <translation>{}を 1 回、貨車 {} 両</translation>
    </message>
    <message>
        <source>1 seed</source>
        <translation>シード 1 個</translation>
    </message>
    <message>
        <source>1 shows it at full strength</source>
        <translation>1 で不透明になります</translation>
    </message>
    <message>
        <source>1 track</source>
        <translation>線路 1 本</translation>
    </message>
    <message>
        <source>1 triangle</source>
        <translation>三角形 1 個</translation>
    </message>
    <message>
        <source>1000 for 1:1000</source>
        <translation>1:1000 なら 1000</translation>
    </message>
    <message>
        <source>3D model (OBJ)</source>
        <translation>3D モデル (OBJ)</translation>
    </message>
    <message>
        <source>3D model (glTF)</source>
        <translation>3D モデル (glTF)</translation>
    </message>
    <message>
        <source>5th percentile</source>
        <translation>5 パーセンタイル</translation>
    </message>
    <message>
        <source>95 % from</source>
        <translation>95 % 下限</translation>
    </message>
    <message>
        <source>95 % to</source>
        <translation>95 % 上限</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95 パーセンタイル</translation>
    </message>
    <message>
        <source>95th percentile (s)</source>
        <translation>95 パーセンタイル (s)</translation>
    </message>
    <message>
        <source>95th percentile of journey time</source>
        <translation>所要時間の 95 パーセンタイル</translation>
    </message>
    <message>
        <source>95th percentile of platform wait</source>
        <translation>ホーム待ち時間の 95 パーセンタイル</translation>
    </message>
    <message>
        <source>; &quot;{}&quot; keeps its place, and can be relinked</source>
        <translation>。「{}」の位置は保持され、再リンクできます</translation>
    </message>
    <message>
        <source>; it holds the exporting program&apos;s own notes, and no geometry</source>
        <translation>。出力元プログラム独自の注記で、線形は含まれません</translation>
    </message>
    <message>
        <source>; the mesh &quot;{}&quot; keeps its places and fits, and can be relinked</source>
        <translation>。メッシュ「{}」の配置とフィットは保持され、再リンクできます</translation>
    </message>
    <message>
        <source>; the world file was not used</source>
        <translation>。ワールドファイルは使いませんでした</translation>
    </message>
    <message>
        <source>; the worst of {} curves</source>
        <translation>（{} か所の曲線のうち最悪のもの）</translation>
    </message>
    <message>
        <source>; use a decimal point, and spaces between numbers</source>
        <translation>。小数点にはピリオドを使い、数値は空白で区切ってください</translation>
    </message>
    <message>
        <source>A branch from here does not reach {}</source>
        <translation>ここからの分岐線は {} に届きません</translation>
    </message>
    <message>
        <source>A buffer stop needs an open end, and this end of {} is taken</source>
        <translation>車止めは開放端にしか置けません。{} のこの端は使用中です</translation>
    </message>
    <message>
        <source>A call-out needs some words; to be rid of it, delete it</source>
        <translation>引出し注記には文字が必要です。不要なら削除してください</translation>
    </message>
    <message>
        <source>A class needs a stretch of the track, which runs from 0 to {}</source>
        <translation>線路区分には線路上の区間が必要です。この線路の範囲は 0 から {} です</translation>
    </message>
    <message>
        <source>A coordinate</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>A crossover needs plain turnouts</source>
        <translation>渡り線には片開き分岐器が必要です</translation>
    </message>
    <message>
        <source>A crossover needs two tracks</source>
        <translation>渡り線には線路が 2 本必要です</translation>
    </message>
    <message>
        <source>A crossover of {} turnouts needs tracks {} apart, and these are {}</source>
        <translation>{} 分岐器の渡り線には線路中心間隔 {} が必要ですが、ここは {} です</translation>
    </message>
    <message>
        <source>A curve of radius {} leaves no room for a track {} inside it</source>
        <translation>半径 {} の曲線では、{} 内側に線路を敷く余地がありません</translation>
    </message>
    <message>
        <source>A cut list holds at most {} wagons</source>
        <translation>分解表に入る貨車は {} 両までです</translation>
    </message>
    <message>
        <source>A cut list needs a hump with tracks below it. Raise one with the Hump tool, or have one designed</source>
        <translation>分解表には、下方に線路のあるハンプが必要です。ハンプツールで作るか、自動設計してください</translation>
    </message>
    <message>
        <source>A diamond marks each reversal. Click to start another route; Escape clears it.</source>
        <translation>ひし形は折返し位置です。クリックで別の経路を始め、Esc で消去します。</translation>
    </message>
    <message>
        <source>A distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>A double click on the layer selects them</source>
        <translation>レイヤーをダブルクリックすると選択できます</translation>
    </message>
    <message>
        <source>A gauge&apos;s widening must be listed by falling radius</source>
        <translation>限界の拡幅は半径の大きい順に並べてください</translation>
    </message>
    <message>
        <source>A heading in radians</source>
        <translation>方向角 (ラジアン)</translation>
    </message>
    <message>
        <source>A hump {} high needs {} of track before its crest and {} after it</source>
        <translation>高さ {} のハンプには、頂部の手前に {}、先に {} の線路が必要です</translation>
    </message>
    <message>
        <source>A kink leaves no room for a track {} inside it</source>
        <translation>折れ角があるため、{} 内側に線路を敷く余地がありません</translation>
    </message>
    <message>
        <source>A ladder needs plain turnouts, and {} is not: choose a fan, or another type</source>
        <translation>はしご線には片開き分岐器が必要ですが、{} は違います。扇形か別の形式を選んでください</translation>
    </message>
    <message>
        <source>A ladder&apos;s tracks leave one straight in turn. A fan halves them at each turnout, and is shorter</source>
        <translation>はしご線は 1 本の直線から順に分岐します。扇形は分岐器ごとに二分するため、短くなります</translation>
    </message>
    <message>
        <source>A load of {} is more than the {} that type {} carries</source>
        <translation>積載量 {0} は、形式 {2} の荷重 {1} を超えています</translation>
    </message>
    <message>
        <source>A load of {} on {}</source>
        <translation>{1} に {0} の積荷</translation>
    </message>
    <message>
        <source>A loading gauge must have from 2 to {} points</source>
        <translation>車両限界の点は 2 個から {} 個までです</translation>
    </message>
    <message>
        <source>A loading gauge needs at least two points</source>
        <translation>車両限界には点が 2 個以上必要です</translation>
    </message>
    <message>
        <source>A loop needs one joint</source>
        <translation>環状線には接続点が 1 か所必要です</translation>
    </message>
    <message>
        <source>A mesh to show in 3D, wheels included</source>
        <translation>3D で表示するメッシュ（車輪を含む）</translation>
    </message>
    <message>
        <source>A name must have from 1 to {} bytes</source>
        <translation>名前は 1 から {} バイトまでにしてください</translation>
    </message>
    <message>
        <source>A parallel track needs a stretch of at least 1 m</source>
        <translation>平行線には 1 m 以上の区間が必要です</translation>
    </message>
    <message>
        <source>A pin&apos;s {}</source>
        <translation>固定点の {}</translation>
    </message>
    <message>
        <source>A plan has at most {} steps</source>
        <translation>計画の手順は {} 個までです</translation>
    </message>
    <message>
        <source>A plan that is too large for it goes on several sheets</source>
        <translation>収まらない平面図は複数枚に分割されます</translation>
    </message>
    <message>
        <source>A platform lies along a track: lay one first with the Track tool (T).</source>
        <translation>ホームは線路沿いに置きます。先に線路ツール (T) で線路を敷いてください。</translation>
    </message>
    <message>
        <source>A platform must end at least {} after it starts</source>
        <translation>ホームの終点は始点から {} 以上先にしてください</translation>
    </message>
    <message>
        <source>A profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>A profile keeps the points at its ends</source>
        <translation>縦断の両端の点は削除できません</translation>
    </message>
    <message>
        <source>A radius must be more than 0</source>
        <translation>半径は 0 より大きくしてください</translation>
    </message>
    <message>
        <source>A rake has from 1 to {} vehicles, not {}</source>
        <translation>編成は 1 両から {} 両までです。{} 両にはできません</translation>
    </message>
    <message>
        <source>A retarder</source>
        <translation>カーリターダ</translation>
    </message>
    <message>
        <source>A sheet is dropped on a wagon, on scenery or on a mesh</source>
        <translation>シートは貨車、地物、メッシュのいずれかに掛けます</translation>
    </message>
    <message>
        <source>A side</source>
        <translation>端の別</translation>
    </message>
    <message>
        <source>A slip</source>
        <translation>スリップスイッチ</translation>
    </message>
    <message>
        <source>A slip needs a straight of {}, and would lie in a curve of {}</source>
        <translation>スリップスイッチには {} の直線が必要ですが、{} の曲線にかかります</translation>
    </message>
    <message>
        <source>A source takes from 1 to {} start points</source>
        <translation>発生源の出発点は 1 個から {} 個までです</translation>
    </message>
    <message>
        <source>A sphere&apos;s parent</source>
        <translation>球の親</translation>
    </message>
    <message>
        <source>A stair must join two different storeys</source>
        <translation>階段は異なる 2 つの階をつないでください</translation>
    </message>
    <message>
        <source>A track always has a class: choose another one in Properties</source>
        <translation>線路には必ず区分があります。プロパティで別の区分を選んでください</translation>
    </message>
    <message>
        <source>A track cannot be split inside {}</source>
        <translation>{} の内部では線路を分割できません</translation>
    </message>
    <message>
        <source>A track ends too near here</source>
        <translation>線路の端が近すぎます</translation>
    </message>
    <message>
        <source>A track must be from {} to {} long</source>
        <translation>線路の延長は {} から {} までにしてください</translation>
    </message>
    <message>
        <source>A track needs both its ends: delete the whole track instead</source>
        <translation>線路には両端が必要です。線路全体を削除してください</translation>
    </message>
    <message>
        <source>A track needs two points</source>
        <translation>線路には点が 2 個必要です</translation>
    </message>
    <message>
        <source>A track there would have a radius of {}; the least allowed is {}</source>
        <translation>そこでは線路の半径が {} になります。最小値は {} です</translation>
    </message>
    <message>
        <source>A track&apos;s end has no curve</source>
        <translation>線路の端に曲線はありません</translation>
    </message>
    <message>
        <source>A track&apos;s length</source>
        <translation>線路の延長</translation>
    </message>
    <message>
        <source>A train of {} has no room to reverse on the way from {} to {}</source>
        <translation>長さ {} の列車は、{} から {} への途中で折り返す余地がありません</translation>
    </message>
    <message>
        <source>A train stops at a platform: draw one first with the Platform tool (P).</source>
        <translation>列車はホームに停車します。先にホームツール (P) でホームを描いてください。</translation>
    </message>
    <message>
        <source>A train&apos;s length</source>
        <translation>列車長</translation>
    </message>
    <message>
        <source>A tree has only one root: choose a level below it</source>
        <translation>ツリーのルートは 1 個だけです。下のレベルを選んでください</translation>
    </message>
    <message>
        <source>A version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>A wagon takes at most {} loads</source>
        <translation>貨車に載せられる積荷は {} 個までです</translation>
    </message>
    <message>
        <source>A wall needs two points or more, each apart from the last</source>
        <translation>壁には、互いに離れた点が 2 個以上必要です</translation>
    </message>
    <message>
        <source>Aboard</source>
        <translation>乗車人数</translation>
    </message>
    <message>
        <source>Above a floor</source>
        <translation>床より上</translation>
    </message>
    <message>
        <source>Above the rails</source>
        <translation>レール面からの高さ</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>左右位置</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>行動</translation>
    </message>
    <message>
        <source>Add a picture or a DXF underlay from the Site menu first.</source>
        <translation>先に「敷地」メニューから画像か DXF 下図を追加してください。</translation>
    </message>
    <message>
        <source>Add buffer stop</source>
        <translation>車止めの追加</translation>
    </message>
    <message>
        <source>Add call-out</source>
        <translation>引出し注記の追加</translation>
    </message>
    <message>
        <source>Add clearance route</source>
        <translation>離隔確認経路の追加</translation>
    </message>
    <message>
        <source>Add corner</source>
        <translation>頂点の追加</translation>
    </message>
    <message>
        <source>Add crossover</source>
        <translation>渡り線の追加</translation>
    </message>
    <message>
        <source>Add dimension</source>
        <translation>寸法の追加</translation>
    </message>
    <message>
        <source>Add gradient point</source>
        <translation>勾配変更点の追加</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>グループの追加</translation>
    </message>
    <message>
        <source>Add hump</source>
        <translation>ハンプの追加</translation>
    </message>
    <message>
        <source>Add load</source>
        <translation>積荷の追加</translation>
    </message>
    <message>
        <source>Add picture</source>
        <translation>画像の追加</translation>
    </message>
    <message>
        <source>Add point to gauge</source>
        <translation>限界の点の追加</translation>
    </message>
    <message>
        <source>Add retarder</source>
        <translation>カーリターダの追加</translation>
    </message>
    <message>
        <source>Add sphere</source>
        <translation>球の追加</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>手順の追加</translation>
    </message>
    <message>
        <source>Add storey</source>
        <translation>階の追加</translation>
    </message>
    <message>
        <source>Add to the cut list</source>
        <translation>分解表への追加</translation>
    </message>
    <message>
        <source>Add train</source>
        <translation>列車の追加</translation>
    </message>
    <message>
        <source>Add underlay</source>
        <translation>下図の追加</translation>
    </message>
    <message>
        <source>Added to the spacing between two groups</source>
        <translation>線群の間で線路間隔に加える幅</translation>
    </message>
    <message>
        <source>After so long without headway, people turn sideways to squeeze past those who stand or come towards them</source>
        <translation>この時間進めないと、体を横にして、立っている人や対向者の脇をすり抜けます</translation>
    </message>
    <message>
        <source>After the static G1 of international traffic.</source>
        <translation>国際運用の静的限界 G1 に準拠。</translation>
    </message>
    <message>
        <source>After the static G2 of central Europe.</source>
        <translation>中欧の静的限界 G2 に準拠。</translation>
    </message>
    <message>
        <source>After the static GC of UIC 506.</source>
        <translation>UIC 506 の静的限界 GC に準拠。</translation>
    </message>
    <message>
        <source>Against the hard roller, and behind the easy one</source>
        <translation>難行車には向かい風、易行車には追い風</translation>
    </message>
    <message>
        <source>Ahead of the wagon&apos;s middle</source>
        <translation>貨車の中心から前方へ</translation>
    </message>
    <message>
        <source>Aim to meet at</source>
        <translation>目標連結速度</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>空気抵抗</translation>
    </message>
    <message>
        <source>Alight as</source>
        <translation>降車後のグループ</translation>
    </message>
    <message>
        <source>Alighted</source>
        <translation>降車人数</translation>
    </message>
    <message>
        <source>Alighting</source>
        <translation>降車人数</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Alignment &quot;{}&quot; has no length in plan, and is left out</source>
        <translation>Alignment「{}」は平面上の長さがないため、除外しました</translation>
    </message>
    <message>
        <source>Alignments as IFC 4.3</source>
        <translation>線形 (IFC 4.3)</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>一斉に</translation>
    </message>
    <message>
        <source>All {} people arrived, the last at {} s.</source>
        <translation>{} 人全員が到着しました。最後は {} s です。</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>前後位置</translation>
    </message>
    <message>
        <source>Along X, Y and Z</source>
        <translation>X、Y、Z 方向</translation>
    </message>
    <message>
        <source>Along its heading</source>
        <translation>向きに沿った長さ</translation>
    </message>
    <message>
        <source>Along the first track</source>
        <translation>第 1 線路上の位置</translation>
    </message>
    <message>
        <source>Along the second track</source>
        <translation>第 2 線路上の位置</translation>
    </message>
    <message>
        <source>Along the slope</source>
        <translation>斜面に沿った速度</translation>
    </message>
    <message>
        <source>Along the track that has the crest</source>
        <translation>頂部のある線路に沿った向き</translation>
    </message>
    <message>
        <source>Along the up axis</source>
        <translation>上方向の軸に沿った位置</translation>
    </message>
    <message>
        <source>Along {}</source>
        <translation>{} 沿い</translation>
    </message>
    <message>
        <source>An automatic retarder is set for each cut that is humped, and is open otherwise</source>
        <translation>自動のカーリターダは分解するカットごとに制御され、それ以外は緩解しています</translation>
    </message>
    <message>
        <source>An encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>An exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>An id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>An outline needs three corners or more</source>
        <translation>輪郭には頂点が 3 個以上必要です</translation>
    </message>
    <message>
        <source>And {} more.</source>
        <translation>ほか {} 人。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Another seed gives another fit</source>
        <translation>シードを変えると別のフィットになります</translation>
    </message>
    <message>
        <source>Another track is already named &quot;{}&quot;</source>
        <translation>「{}」という名前の線路はすでにあります</translation>
    </message>
    <message>
        <source>Another vehicle or the track&apos;s end is in the way: the nearest free place is at {}</source>
        <translation>ほかの車両か線路の端が支障します。最も近い空き位置は {} です</translation>
    </message>
    <message>
        <source>Another wagon of the cut list is named &quot;{}&quot;</source>
        <translation>「{}」という名前の貨車は分解表にすでにあります</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>反時計回り</translation>
    </message>
    <message>
        <source>Anticlockwise from east</source>
        <translation>東から反時計回り</translation>
    </message>
    <message>
        <source>Anticlockwise from east. {}</source>
        <translation>東から反時計回り。{}</translation>
    </message>
    <message>
        <source>Anticlockwise from the wagon&apos;s front</source>
        <translation>貨車の前方から反時計回り</translation>
    </message>
    <message>
        <source>Anticlockwise, about its origin</source>
        <translation>原点を中心に反時計回り</translation>
    </message>
    <message>
        <source>Anticlockwise, when it is let go</source>
        <translation>落とすときの向き（反時計回り）</translation>
    </message>
    <message>
        <source>Any exit</source>
        <translation>任意の出口</translation>
    </message>
    <message>
        <source>Anything nearer is a conflict</source>
        <translation>これより近いものは支障とします</translation>
    </message>
    <message>
        <source>Apex set back</source>
        <translation>頂点の後退量</translation>
    </message>
    <message>
        <source>Approximate throughout</source>
        <translation>全体に概略値</translation>
    </message>
    <message>
        <source>Approximate throughout; the load is 160 people at 60 kg</source>
        <translation>全体に概略値。荷重は 1 人 60 kg で 160 人分</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>Area</source>
        <comment>place</comment>
        <translation>領域</translation>
    </message>
    <message>
        <source>Area 1</source>
        <translation>計測領域 1</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>到着時刻</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>到着人数</translation>
    </message>
    <message>
        <source>Arrived (s)</source>
        <translation>到着 (s)</translation>
    </message>
    <message>
        <source>As drawn in 3D; nobody climbs over it</source>
        <translation>3D 表示用の高さ。人は乗り越えません</translation>
    </message>
    <message>
        <source>As laid</source>
        <translation>現況どおり</translation>
    </message>
    <message>
        <source>As large as fits the type&apos;s length and width, in place of the mesh&apos;s own size</source>
        <translation>メッシュ自体の寸法ではなく、形式の長さと幅に収まる最大の大きさにします</translation>
    </message>
    <message>
        <source>Ascent</source>
        <translation>押上勾配</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>At E or F (s)</source>
        <translation>E・F の時間 (s)</translation>
    </message>
    <message>
        <source>At a random rate</source>
        <translation>ランダムな間隔で</translation>
    </message>
    <message>
        <source>At a steady rate</source>
        <translation>一定の間隔で</translation>
    </message>
    <message>
        <source>At given points</source>
        <translation>指定した点に</translation>
    </message>
    <message>
        <source>At one door</source>
        <translation>1 扉あたり</translation>
    </message>
    <message>
        <source>At the buffer stop</source>
        <translation>車止めに到達</translation>
    </message>
    <message>
        <source>At the latest</source>
        <translation>遅くともこの時刻で終了します</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Away from the lead, for all tracks at once. A fall is negative</source>
        <translation>導入線から遠ざかる向きに、全線一括で設定します。下りは負です</translation>
    </message>
    <message>
        <source>Axles</source>
        <translation>軸数</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>逆方向</translation>
    </message>
    <message>
        <source>Backward only</source>
        <translation>逆方向のみ</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>逆向き</translation>
    </message>
    <message>
        <source>Before setting off</source>
        <translation>歩き出すまでの時間</translation>
    </message>
    <message>
        <source>Belt speed</source>
        <translation>運転速度</translation>
    </message>
    <message>
        <source>Bend stiffness</source>
        <translation>曲げ剛性</translation>
    </message>
    <message>
        <source>Between bodies that touch</source>
        <translation>接触している人どうしの間</translation>
    </message>
    <message>
        <source>Between centre lines</source>
        <translation>線路中心線の間隔</translation>
    </message>
    <message>
        <source>Between the rails&apos; inner faces</source>
        <translation>レール頭部の内面間</translation>
    </message>
    <message>
        <source>Biquadratic</source>
        <translation>4 次曲線</translation>
    </message>
    <message>
        <source>Bloss</source>
        <translation>ブロス曲線</translation>
    </message>
    <message>
        <source>Boarded</source>
        <translation>乗車人数</translation>
    </message>
    <message>
        <source>Boarding</source>
        <translation>乗車</translation>
    </message>
    <message>
        <source>Boards at</source>
        <translation>乗車ホーム</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>車体</translation>
    </message>
    <message>
        <source>Body radius</source>
        <translation>身体半径</translation>
    </message>
    <message>
        <source>Bogie centres</source>
        <translation>台車中心間距離</translation>
    </message>
    <message>
        <source>Bogie open wagon</source>
        <translation>ボギー無蓋車</translation>
    </message>
    <message>
        <source>Bogie tank wagon</source>
        <translation>ボギータンク車</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>両側</translation>
    </message>
    <message>
        <source>Both ends of {} are connected, so its corners decide its length</source>
        <translation>{} は両端が接続されているため、延長は頂点で決まります</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>両方向</translation>
    </message>
    <message>
        <source>Bound for</source>
        <translation>目的地</translation>
    </message>
    <message>
        <source>Box {} × {} × {}</source>
        <translation>直方体 {} × {} × {}</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>リターダ</translation>
    </message>
    <message>
        <source>Brake grade</source>
        <translation>制動勾配</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分岐線</translation>
    </message>
    <message>
        <source>Branch</source>
        <comment>tree</comment>
        <translation>分岐数</translation>
    </message>
    <message>
        <source>Buffer stop</source>
        <translation>車止め</translation>
    </message>
    <message>
        <source>Buffer stop on {}</source>
        <translation>{} の車止め</translation>
    </message>
    <message>
        <source>Built already, so that the smaller spacing applies beside other existing track</source>
        <translation>既設の線路です。ほかの既設線との間には小さいほうの間隔を適用します</translation>
    </message>
    <message>
        <source>Built in: edit a copy</source>
        <translation>組み込み（コピーして編集）</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV の表</translation>
    </message>
    <message>
        <source>Call-out</source>
        <translation>引出し注記</translation>
    </message>
    <message>
        <source>Can take</source>
        <translation>制動能力</translation>
    </message>
    <message>
        <source>Cant</source>
        <translation>カント</translation>
    </message>
    <message>
        <source>Cant turns about</source>
        <translation>カントの回転中心</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>帆布</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>定員</translation>
    </message>
    <message>
        <source>Capacity</source>
        <comment>retarder</comment>
        <translation>制動能力</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>車両形式</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>両数</translation>
    </message>
    <message>
        <source>Center and no radius</source>
        <translation>Center も radius も</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>センチメートル</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>中心線</translation>
    </message>
    <message>
        <source>Chainage</source>
        <translation>キロ程</translation>
    </message>
    <message>
        <source>Chainage jump</source>
        <translation>断鎖</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>差</translation>
    </message>
    <message>
        <source>Change dimension</source>
        <translation>寸法の変更</translation>
    </message>
    <message>
        <source>Change loading gauge</source>
        <translation>車両限界の変更</translation>
    </message>
    <message>
        <source>Change of gradient that needs rounding</source>
        <translation>縦曲線が必要な勾配変化</translation>
    </message>
    <message>
        <source>Change rules</source>
        <translation>設計基準の変更</translation>
    </message>
    <message>
        <source>Change the yard&apos;s figures in Properties, and it is generated again. X mirrors it.</source>
        <translation>プロパティでヤードの諸元を変えると、生成し直します。X で左右反転します。</translation>
    </message>
    <message>
        <source>Change title block</source>
        <translation>表題欄の変更</translation>
    </message>
    <message>
        <source>Changes at an end that is not connected</source>
        <translation>接続されていない端が動きます</translation>
    </message>
    <message>
        <source>Checked by</source>
        <translation>照査</translation>
    </message>
    <message>
        <source>Children of each sphere</source>
        <translation>各球の子の数</translation>
    </message>
    <message>
        <source>Choose loading gauge</source>
        <translation>車両限界の選択</translation>
    </message>
    <message>
        <source>Choose the Track tool (T) to lay the first track.</source>
        <translation>線路ツール (T) を選んで、最初の線路を敷いてください。</translation>
    </message>
    <message>
        <source>Circular</source>
        <translation>円曲線</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>線路区分</translation>
    </message>
    <message>
        <source>Clear of fouling points</source>
        <translation>車両接触限界の内側</translation>
    </message>
    <message>
        <source>Clear of fouling points, from {} to {}</source>
        <translation>車両接触限界の内側（{} から {} まで）</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>離隔</translation>
    </message>
    <message>
        <source>Clearance 1</source>
        <translation>離隔確認 1</translation>
    </message>
    <message>
        <source>Clearance route</source>
        <translation>離隔確認経路</translation>
    </message>
    <message>
        <source>Cleared (s)</source>
        <translation>ホーム排出 (s)</translation>
    </message>
    <message>
        <source>Click a joint to make one track of its two, or the first of two ends.</source>
        <translation>接続点をクリックすると 2 本の線路が 1 本になります。または、つなぐ一方の端をクリックします。</translation>
    </message>
    <message>
        <source>Click a part or a person, or drag a box. With nothing selected, Properties shows the model.</source>
        <translation>要素や人をクリックするか、範囲をドラッグします。何も選択しないと、プロパティにモデルを表示します。</translation>
    </message>
    <message>
        <source>Click a platform to add a train to its timetable.</source>
        <translation>ホームをクリックすると、その時刻表に列車を追加します。</translation>
    </message>
    <message>
        <source>Click a track to cut it in two, or type the distance.</source>
        <translation>線路をクリックして 2 本に分けるか、距離を入力します。</translation>
    </message>
    <message>
        <source>Click a track to place {} × {}. Choose the type and the number in the Library.</source>
        <translation>線路をクリックして {1} を {0} 両配置します。形式と両数はライブラリで選びます。</translation>
    </message>
    <message>
        <source>Click a track where the retarder&apos;s middle goes, or type the distance.</source>
        <translation>カーリターダの中心にする線路上の位置をクリックするか、距離を入力します。</translation>
    </message>
    <message>
        <source>Click beside the crossing of two tracks, on the side where the slip road goes.</source>
        <translation>2 本の線路の交点のそばで、スリップ線を付ける側をクリックします。</translation>
    </message>
    <message>
        <source>Click each corner; a double click or Enter finishes, and Backspace takes one back.</source>
        <translation>頂点を順にクリックします。ダブルクリックか Enter で確定、Backspace で 1 つ戻ります。</translation>
    </message>
    <message>
        <source>Click each corner; double-click or Enter finishes. Type a length, Tab for angle and radius.</source>
        <translation>頂点 (IP) を順にクリックし、ダブルクリックか Enter で確定します。長さを入力でき、Tab で角度と半径に移ります。</translation>
    </message>
    <message>
        <source>Click each place that the group must pass, in order.</source>
        <translation>グループが通る場所を順にクリックします。</translation>
    </message>
    <message>
        <source>Click just beside a straight, on the side of the other track; or drag from the toe onto the other track.</source>
        <translation>直線のすぐ脇の、相手の線路がある側をクリックします。または、前端から相手の線路までドラッグします。</translation>
    </message>
    <message>
        <source>Click just beside a straight, on the side where the branch goes; or drag from the toe towards the branch.</source>
        <translation>直線のすぐ脇の、分岐させる側をクリックします。または、前端から分岐方向へドラッグします。</translation>
    </message>
    <message>
        <source>Click just beside a track, on the side where the new one goes; or drag along it for only that stretch.</source>
        <translation>線路のすぐ脇の、新しい線路を敷く側をクリックします。線路沿いにドラッグすると、その区間だけに敷きます。</translation>
    </message>
    <message>
        <source>Click on the end of a track</source>
        <translation>線路の端をクリックしてください</translation>
    </message>
    <message>
        <source>Click on the mesh to add a sphere there</source>
        <translation>球を追加する位置をメッシュ上でクリックしてください</translation>
    </message>
    <message>
        <source>Click on the open end of a track</source>
        <translation>線路の開放端をクリックしてください</translation>
    </message>
    <message>
        <source>Click or drag a box to select; Shift adds. The wheel zooms, the middle button or Space pans.</source>
        <translation>クリックか範囲ドラッグで選択、Shift で追加します。ホイールでズーム、中ボタンか Space で画面移動します。</translation>
    </message>
    <message>
        <source>Click the crest. Wagons roll towards the track&apos;s end, or the way you drag.</source>
        <translation>頂部の位置をクリックします。貨車は線路の終点方、またはドラッグした向きに転走します。</translation>
    </message>
    <message>
        <source>Click the first point. Ends, toes, fouling points and centre lines snap.</source>
        <translation>1 点目をクリックします。線路の端、分岐器の前端、車両接触限界、中心線にスナップします。</translation>
    </message>
    <message>
        <source>Click the ground to place {}, or drag to turn it. Click a wagon to load it, unless Ctrl is held.</source>
        <translation>地面をクリックして {} を配置します。ドラッグで回転します。貨車をクリックすると積載します（Ctrl で無効）。</translation>
    </message>
    <message>
        <source>Click the open end of a track.</source>
        <translation>線路の開放端をクリックします。</translation>
    </message>
    <message>
        <source>Click the other end, or type a length.</source>
        <translation>もう一方の端をクリックするか、長さを入力します。</translation>
    </message>
    <message>
        <source>Click the other end. The widest curve that fits is laid between them, if the rules allow it.</source>
        <translation>もう一方の端をクリックします。基準を満たせば、収まる最大半径の曲線でつなぎます。</translation>
    </message>
    <message>
        <source>Click the place on a track to which {} goes.</source>
        <translation>{} の行き先を線路上でクリックします。</translation>
    </message>
    <message>
        <source>Click the place on a track where the route starts.</source>
        <translation>経路の始点を線路上でクリックします。</translation>
    </message>
    <message>
        <source>Click the place to point at.</source>
        <translation>指し示す位置をクリックします。</translation>
    </message>
    <message>
        <source>Click the plan to import a mesh, or drop its file on the window.</source>
        <translation>平面図をクリックしてメッシュをインポートするか、ファイルをウィンドウにドロップします。</translation>
    </message>
    <message>
        <source>Click the second point; on another track it snaps square across.</source>
        <translation>2 点目をクリックします。別の線路上では直角の位置にスナップします。</translation>
    </message>
    <message>
        <source>Click the vehicle to check, and then where it goes.</source>
        <translation>確認する車両をクリックし、次に行き先をクリックします。</translation>
    </message>
    <message>
        <source>Click to place a post, or type its distance from the track. Other sizes make a wall or a beam.</source>
        <translation>クリックして柱を配置するか、線路からの距離を入力します。寸法を変えると壁や梁になります。</translation>
    </message>
    <message>
        <source>Click two points of {} whose distance you know, far apart.</source>
        <translation>{} 上で、距離の分かっている離れた 2 点をクリックします。</translation>
    </message>
    <message>
        <source>Click where the line goes.</source>
        <translation>寸法線の位置をクリックします。</translation>
    </message>
    <message>
        <source>Click where the track starts, or on the end of a track to extend it.</source>
        <translation>線路の始点をクリックします。線路の端をクリックすると延長します。</translation>
    </message>
    <message>
        <source>Click where the words go, and then type them.</source>
        <translation>文字の位置をクリックしてから、文字を入力します。</translation>
    </message>
    <message>
        <source>Click where two tracks cross.</source>
        <translation>2 本の線路の交点をクリックします。</translation>
    </message>
    <message>
        <source>Close gaps</source>
        <translation>隙間の解消</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>閉鎖時間帯</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布</translation>
    </message>
    <message>
        <source>Cloth on {}</source>
        <translation>{} 上の布</translation>
    </message>
    <message>
        <source>Clothoid</source>
        <translation>クロソイド</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>Coming so near is passing it</source>
        <translation>この距離まで近づくと通過とみなします</translation>
    </message>
    <message>
        <source>Commuter car</source>
        <translation>通勤形電車</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Comparison of medians</source>
        <translation>中央値の比較</translation>
    </message>
    <message>
        <source>Container flat</source>
        <translation>コンテナ車</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>図面内容</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>制御</translation>
    </message>
    <message>
        <source>Coordinate system</source>
        <translation>座標系</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>座標系</translation>
    </message>
    <message>
        <source>Coordinates: {}</source>
        <translation>座標系: {}</translation>
    </message>
    <message>
        <source>Copied from {}</source>
        <translation>{} からコピー</translation>
    </message>
    <message>
        <source>Cord tension</source>
        <translation>ロープ張力</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Corner distance</source>
        <translation>角からの距離</translation>
    </message>
    <message>
        <source>Corner of {}</source>
        <translation>{} の頂点</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>サイン半波長</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>計算時間</translation>
    </message>
    <message>
        <source>Cotton</source>
        <translation>綿布</translation>
    </message>
    <message>
        <source>Counting area</source>
        <translation>計測領域</translation>
    </message>
    <message>
        <source>Counting areas</source>
        <translation>計測領域</translation>
    </message>
    <message>
        <source>Counting line</source>
        <translation>計測線</translation>
    </message>
    <message>
        <source>Counting lines</source>
        <translation>計測線</translation>
    </message>
    <message>
        <source>Couple</source>
        <translation>連結</translation>
    </message>
    <message>
        <source>Coupled</source>
        <translation>連結</translation>
    </message>
    <message>
        <source>Couplers latch up to this speed. A faster meeting is a hard impact</source>
        <translation>この速度までは連結します。これより速いと激突になります</translation>
    </message>
    <message>
        <source>Coupling speed</source>
        <translation>連結速度</translation>
    </message>
    <message>
        <source>Cover everything within this of the mesh too</source>
        <translation>メッシュからこの距離以内もすべて被覆します</translation>
    </message>
    <message>
        <source>Cover the inside as well as the surface</source>
        <translation>表面だけでなく内部も被覆します</translation>
    </message>
    <message>
        <source>Creep</source>
        <translation>最低速度</translation>
    </message>
    <message>
        <source>Crest</source>
        <translation>凸形縦曲線</translation>
    </message>
    <message>
        <source>Crest height</source>
        <translation>ハンプ高さ</translation>
    </message>
    <message>
        <source>Crest on</source>
        <translation>頂部のある線路</translation>
    </message>
    <message>
        <source>Crest {:.2f} m</source>
        <translation>頂部 {:.2f} m</translation>
    </message>
    <message>
        <source>Crossed backward</source>
        <translation>逆方向の通過人数</translation>
    </message>
    <message>
        <source>Crossed forward</source>
        <translation>順方向の通過人数</translation>
    </message>
    <message>
        <source>Crosses {} with {} between rail levels; the least allowed is {}</source>
        <translation>{} とレール面の高低差 {} で交差しています。最小値は {} です</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>交差</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>渡り線</translation>
    </message>
    <message>
        <source>Crossover 1</source>
        <translation>渡り線 1</translation>
    </message>
    <message>
        <source>Crowd report</source>
        <translation>群集流動レポート</translation>
    </message>
    <message>
        <source>Crowd scenario (JSON)</source>
        <translation>群集シナリオ (JSON)</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Curvature at the end</source>
        <translation>終点の曲率</translation>
    </message>
    <message>
        <source>Curvature at the start</source>
        <translation>始点の曲率</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線形状</translation>
    </message>
    <message>
        <source>Curve length</source>
        <translation>曲線長</translation>
    </message>
    <message>
        <source>Curve radius</source>
        <translation>曲線半径</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>DXF underlay</source>
        <translation>DXF 下図</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Datum {}</source>
        <translation>DL={}</translation>
    </message>
    <message>
        <source>Decides which limits apply</source>
        <translation>適用する制限値が決まります</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete cloth</source>
        <translation>布の削除</translation>
    </message>
    <message>
        <source>Delete fit</source>
        <translation>フィットの削除</translation>
    </message>
    <message>
        <source>Delete sphere</source>
        <translation>球の削除</translation>
    </message>
    <message>
        <source>Delete spheres</source>
        <translation>球の削除</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Density in areas</source>
        <translation>領域内の密度</translation>
    </message>
    <message>
        <source>Density now</source>
        <translation>現在の密度</translation>
    </message>
    <message>
        <source>Density, or Fruin&apos;s level of service: now, or the mean or peak of the whole run</source>
        <translation>密度または Fruin のサービス水準。現在値か、実行全体の平均値・最大値を表示します</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>奥行き</translation>
    </message>
    <message>
        <source>Depth</source>
        <comment>tree</comment>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Design the hump</source>
        <translation>ハンプの自動設計</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>ダイヤモンド</translation>
    </message>
    <message>
        <source>Diamond 1</source>
        <translation>ダイヤモンド 1</translation>
    </message>
    <message>
        <source>Did not arrive</source>
        <translation>未到着</translation>
    </message>
    <message>
        <source>Diesel shunting locomotive</source>
        <translation>入換用ディーゼル機関車</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>寸法</translation>
    </message>
    <message>
        <source>Dimension 1</source>
        <translation>寸法 1</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>通行方向</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Distance along the route</source>
        <translation>経路に沿った距離</translation>
    </message>
    <message>
        <source>Distance along the track</source>
        <translation>線路に沿った距離</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>行動</translation>
    </message>
    <message>
        <source>Door flow</source>
        <translation>扉の流動係数</translation>
    </message>
    <message>
        <source>Door width</source>
        <translation>扉幅</translation>
    </message>
    <message>
        <source>Doors a car</source>
        <translation>1 両の扉数</translation>
    </message>
    <message>
        <source>Double slip</source>
        <translation>ダブルスリップ</translation>
    </message>
    <message>
        <source>Double-click beside a track for a parallel siding, or click each corner. Escape leaves the end as it is.</source>
        <translation>線路の脇をダブルクリックすると平行な側線になります。または頂点を順にクリックします。Esc で端をそのままにします。</translation>
    </message>
    <message>
        <source>Double-click this track to select its whole yard, whose figures are then in Properties.</source>
        <translation>この線路をダブルクリックするとヤード全体を選択し、諸元をプロパティに表示します。</translation>
    </message>
    <message>
        <source>Down stairs</source>
        <translation>階段の下り</translation>
    </message>
    <message>
        <source>Down to {} at {:.0f}°</source>
        <translation>{} へ下り {:.0f}°</translation>
    </message>
    <message>
        <source>Drag a rectangle, or click each corner.</source>
        <translation>長方形をドラッグするか、頂点を順にクリックします。</translation>
    </message>
    <message>
        <source>Drag a square to move a corner, a diamond to set its radius, a plus to add one. Ctrl turns snapping off.</source>
        <translation>四角をドラッグで頂点を移動、ひし形で半径を変更、＋で頂点を追加します。Ctrl でスナップを解除します。</translation>
    </message>
    <message>
        <source>Drag a square to move an end of the route. Drag in the chart to take the vehicle along it; X turns it.</source>
        <translation>四角をドラッグして経路の端を移動します。グラフ上のドラッグで車両を動かし、X で向きを変えます。</translation>
    </message>
    <message>
        <source>Drag a square to move an end, the diamond to set the width, or the platform along its track.</source>
        <translation>四角をドラッグで端を移動、ひし形で幅を変更します。ホーム自体は線路に沿って動かせます。</translation>
    </message>
    <message>
        <source>Drag a square to reshape the gauge, or a plus to add a point; a double-click removes one. Ctrl turns rounding off.</source>
        <translation>四角をドラッグで限界を変形、＋で点を追加、ダブルクリックで点を削除します。Ctrl で丸めを解除します。</translation>
    </message>
    <message>
        <source>Drag along a track to give that stretch the class, or click to give it to the whole track.</source>
        <translation>線路沿いにドラッグするとその区間に、クリックすると線路全体に区分を設定します。</translation>
    </message>
    <message>
        <source>Drag area</source>
        <translation>抗力面積</translation>
    </message>
    <message>
        <source>Drag beside a track from one end of the platform to the other, or click its middle.</source>
        <translation>線路の脇をホームの端から端までドラッグするか、ホームの中央をクリックします。</translation>
    </message>
    <message>
        <source>Drag it, a square to move a corner, or a plus to add one. Shift frees a rectangle&apos;s corner.</source>
        <translation>ドラッグで移動、四角で頂点を移動、＋で頂点を追加します。Shift で長方形の頂点を単独で動かせます。</translation>
    </message>
    <message>
        <source>Drag round the selection to turn it with all that is connected, or type an angle and press Enter.</source>
        <translation>選択対象の周りをドラッグして、接続されたものごと回転します。または角度を入力して Enter を押します。</translation>
    </message>
    <message>
        <source>Drag scenery in the plan to move it. R turns it; its level and scale are in Properties.</source>
        <translation>平面図で地物をドラッグして移動します。R で回転します。標高と倍率はプロパティにあります。</translation>
    </message>
    <message>
        <source>Drag the line or double-click to add a gradient point. Drag a square to move one, its diamonds to set its radius.</source>
        <translation>線をドラッグかダブルクリックで勾配変更点を追加します。四角をドラッグで移動、ひし形で半径を変更します。</translation>
    </message>
    <message>
        <source>Drag the load on its wagon or onto another; R turns it. Shift+T covers it. Another click selects what is under it.</source>
        <translation>積荷を貨車上や別の貨車へドラッグします。R で回転、Shift+T でシート掛け。再クリックで下のものを選択します。</translation>
    </message>
    <message>
        <source>Drag the picture by its edge to move it. R turns it, and Q scales it by two points.</source>
        <translation>画像の縁をドラッグして移動します。R で回転、Q で 2 点による縮尺合わせをします。</translation>
    </message>
    <message>
        <source>Drag the sheet in 3D to pull it, or in the plan to drop it elsewhere. Its material is in Properties.</source>
        <translation>シートは 3D でドラッグすると引っ張れ、平面図でドラッグすると掛け直せます。材質はプロパティにあります。</translation>
    </message>
    <message>
        <source>Drag the words or the square alone, or the line to move both. The words are in Properties.</source>
        <translation>文字や四角は単独で、線は両方まとめてドラッグできます。文字はプロパティにあります。</translation>
    </message>
    <message>
        <source>Drag vehicles along the track or onto another. Double-click selects the whole rake; X flips.</source>
        <translation>車両を線路沿いや別の線路へドラッグします。ダブルクリックで編成全体を選択、X で方向転換します。</translation>
    </message>
    <message>
        <source>Drag, or click both ends.</source>
        <translation>ドラッグするか、両端をクリックします。</translation>
    </message>
    <message>
        <source>Drag, or click each corner.</source>
        <translation>ドラッグするか、頂点を順にクリックします。</translation>
    </message>
    <message>
        <source>Drape cloth</source>
        <translation>布を掛ける</translation>
    </message>
    <message>
        <source>Draw a floor (L), or lay a track (T) and put a platform (P) beside it.</source>
        <translation>床を描く (L) か、線路を敷いて (T) 脇にホームを置きます (P)。</translation>
    </message>
    <message>
        <source>Draw a floor or a platform for the stair to start on</source>
        <translation>階段の起点になる床かホームを描いてください</translation>
    </message>
    <message>
        <source>Draw platform</source>
        <translation>ホームの作図</translation>
    </message>
    <message>
        <source>Draw source</source>
        <translation>発生源の作図</translation>
    </message>
    <message>
        <source>Draw stair</source>
        <translation>階段の作図</translation>
    </message>
    <message>
        <source>Draw {}</source>
        <translation>{}の作図</translation>
    </message>
    <message>
        <source>Drawing number</source>
        <translation>図面番号</translation>
    </message>
    <message>
        <source>Drawn by</source>
        <translation>作図</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>運転</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>落下高さ</translation>
    </message>
    <message>
        <source>Drop sheet</source>
        <translation>シート掛け</translation>
    </message>
    <message>
        <source>Drop the buffer stop on the open end of a track</source>
        <translation>車止めは線路の開放端にドロップしてください</translation>
    </message>
    <message>
        <source>Due (s)</source>
        <translation>予定 (s)</translation>
    </message>
    <message>
        <source>Due at {}, but the train before cannot clear the platform for it until {}</source>
        <translation>到着予定は {} ですが、先行列車がホームを空けるのは {} 以降です</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Duplicate sphere</source>
        <translation>球の複製</translation>
    </message>
    <message>
        <source>Duplicate spheres</source>
        <translation>球の複製</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>停車時分</translation>
    </message>
    <message>
        <source>Dwell (s)</source>
        <translation>停車時分 (s)</translation>
    </message>
    <message>
        <source>EPSG code</source>
        <translation>EPSG コード</translation>
    </message>
    <message>
        <source>Each person takes the quickest of these</source>
        <translation>各人はこのうち最も早く着く出口を使います</translation>
    </message>
    <message>
        <source>East</source>
        <translation>東座標</translation>
    </message>
    <message>
        <source>East by</source>
        <translation>東へ</translation>
    </message>
    <message>
        <source>Easy arrives</source>
        <translation>易行車到達</translation>
    </message>
    <message>
        <source>Easy in</source>
        <translation>易行車進入</translation>
    </message>
    <message>
        <source>Easy loses</source>
        <translation>易行車制動</translation>
    </message>
    <message>
        <source>Easy out</source>
        <translation>易行車脱出</translation>
    </message>
    <message>
        <source>Easy roller</source>
        <translation>易行車</translation>
    </message>
    <message>
        <source>Easy roller&apos;s mass</source>
        <translation>易行車の質量</translation>
    </message>
    <message>
        <source>Easy roller&apos;s resistance</source>
        <translation>易行車の走行抵抗</translation>
    </message>
    <message>
        <source>Easy stops</source>
        <translation>易行車停止</translation>
    </message>
    <message>
        <source>Easy, then hard</source>
        <translation>易行車→難行車</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>Edge at</source>
        <translation>縁端距離</translation>
    </message>
    <message>
        <source>Egress</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Egress over all seeds</source>
        <translation>全シードの退出</translation>
    </message>
    <message>
        <source>Egress time</source>
        <translation>退出完了時間</translation>
    </message>
    <message>
        <source>Egress time by seed</source>
        <translation>シード別の退出完了時間</translation>
    </message>
    <message>
        <source>Egress time less its median of {:.1f} s</source>
        <translation>退出完了時間と中央値 {:.1f} s との差</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>End of the part</source>
        <translation>部分の終点</translation>
    </message>
    <message>
        <source>End of the rails</source>
        <translation>線路終端</translation>
    </message>
    <message>
        <source>End of track</source>
        <translation>線路の端</translation>
    </message>
    <message>
        <source>End of {}</source>
        <translation>{} の終点</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>出入口</translation>
    </message>
    <message>
        <source>Ends {} from {}</source>
        <translation>{1} から {0} の位置で終わっています</translation>
    </message>
    <message>
        <source>Escalator 1</source>
        <translation>エスカレーター 1</translation>
    </message>
    <message>
        <source>Escalator down</source>
        <translation>下りエスカレーター</translation>
    </message>
    <message>
        <source>Escalator up</source>
        <translation>上りエスカレーター</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>オイラー法</translation>
    </message>
    <message>
        <source>Euler&apos;s needs far more substeps for a stiff material</source>
        <translation>オイラー法は、硬い材質でははるかに多くのサブステップが必要です</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>欧州</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Everyone arrived in all {} runs: by {:.1f} s in half of them, and {:.1f} s in 95%.</source>
        <translation>全 {} 回の実行で全員が到着しました。半数の実行で {:.1f} s 以内、95% で {:.1f} s 以内です。</translation>
    </message>
    <message>
        <source>Exaggeration</source>
        <translation>縦倍率</translation>
    </message>
    <message>
        <source>Existing</source>
        <translation>既設</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Exit 1</source>
        <translation>出口 1</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Extend track</source>
        <translation>線路の延長</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>分岐の向き</translation>
    </message>
    <message>
        <source>Falls off</source>
        <translation>落下</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>扇形</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>フィート</translation>
    </message>
    <message>
        <source>Fewest spheres</source>
        <translation>球数最小</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Figures are of this run, except where they say that they are over all {} seeds.</source>
        <translation>全 {} シードと明記したもの以外は、この実行の値です。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Fill the cut list</source>
        <translation>分解表の作成</translation>
    </message>
    <message>
        <source>Findings under the track rules rise from {} to {}.</source>
        <translation>設計基準に対する指摘は {} 件から {} 件に増えます。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Finish what you are drawing first, or press Escape</source>
        <translation>先に作図を終えるか、Esc を押してください</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>First point east</source>
        <translation>1 点目の東座標</translation>
    </message>
    <message>
        <source>First point north</source>
        <translation>1 点目の北座標</translation>
    </message>
    <message>
        <source>First to</source>
        <translation>最初の経由点</translation>
    </message>
    <message>
        <source>First track</source>
        <translation>第 1 線路</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>フィット</translation>
    </message>
    <message>
        <source>Fit and mesh</source>
        <translation>フィットとメッシュ</translation>
    </message>
    <message>
        <source>Fit others in the Spheres workspace</source>
        <translation>ほかのツリーは「球」ワークスペースで作成します</translation>
    </message>
    <message>
        <source>Fit spheres</source>
        <translation>球のフィット</translation>
    </message>
    <message>
        <source>Fit straights and arcs</source>
        <translation>直線と円弧の当てはめ</translation>
    </message>
    <message>
        <source>Fitted {} of {}, from {} to {}. The greatest deviation is {:.3f} m, on {}.</source>
        <translation>{1}のうち {0} 本を当てはめ、{2}を {3} 要素にしました。最大偏差は {5} の {4:.3f} m です。</translation>
    </message>
    <message>
        <source>Fixed speed</source>
        <translation>定速</translation>
    </message>
    <message>
        <source>Flat set</source>
        <translation>単層の集合</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>方向転換</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Floor (m²)</source>
        <translation>床面積 (m²)</translation>
    </message>
    <message>
        <source>Floor 1</source>
        <translation>床 1</translation>
    </message>
    <message>
        <source>Floor gap</source>
        <translation>床との隙間</translation>
    </message>
    <message>
        <source>Floor level</source>
        <translation>床の高さ</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Floors as WKT</source>
        <translation>床 (WKT)</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Flow (1/s)</source>
        <translation>流量 (1/s)</translation>
    </message>
    <message>
        <source>Flow over lines</source>
        <translation>計測線の流量</translation>
    </message>
    <message>
        <source>Flow per metre</source>
        <translation>流動係数</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>下端</translation>
    </message>
    <message>
        <source>Foot on</source>
        <translation>下端の階</translation>
    </message>
    <message>
        <source>For a body that touches</source>
        <translation>接触している人に対する値</translation>
    </message>
    <message>
        <source>For a flat wagon, of its deck</source>
        <translation>平床の貨車では床面の高さ</translation>
    </message>
    <message>
        <source>For all classes of track</source>
        <translation>すべての線路区分に共通</translation>
    </message>
    <message>
        <source>For the cut list. Negative blows from behind</source>
        <translation>分解表の走行に使います。負は追い風です</translation>
    </message>
    <message>
        <source>For the hard roller to reach the goal, with the retarders open</source>
        <translation>カーリターダ緩解で難行車が目標点に届く高さ</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>配線形式</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>順方向</translation>
    </message>
    <message>
        <source>Forward</source>
        <comment>reverser</comment>
        <translation>前進</translation>
    </message>
    <message>
        <source>Forward only</source>
        <translation>順方向のみ</translation>
    </message>
    <message>
        <source>Fouling point</source>
        <translation>車両接触限界</translation>
    </message>
    <message>
        <source>Fouling points</source>
        <translation>車両接触限界</translation>
    </message>
    <message>
        <source>Four doors a side, 160 people</source>
        <translation>片側 4 扉、定員 160 人</translation>
    </message>
    <message>
        <source>Frame interval</source>
        <translation>フレーム間隔</translation>
    </message>
    <message>
        <source>Free cloth</source>
        <translation>布の固定解除</translation>
    </message>
    <message>
        <source>Free speed</source>
        <translation>自由歩行速度</translation>
    </message>
    <message>
        <source>Free to</source>
        <translation>開通距離</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦係数</translation>
    </message>
    <message>
        <source>From</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>From</source>
        <comment>time</comment>
        <translation>開始時刻</translation>
    </message>
    <message>
        <source>From crest</source>
        <translation>頂部から</translation>
    </message>
    <message>
        <source>From one person to the next at a train&apos;s door</source>
        <translation>列車の扉前に並ぶ人の間隔</translation>
    </message>
    <message>
        <source>From one person to the next in a lane; 0 makes a plain door</source>
        <translation>1 通路での通過間隔。0 なら普通の扉になります</translation>
    </message>
    <message>
        <source>From one rail joint to the next</source>
        <translation>レール継目の間隔</translation>
    </message>
    <message>
        <source>From south to north</source>
        <translation>南北方向</translation>
    </message>
    <message>
        <source>From the centre of the track</source>
        <translation>線路中心からの距離</translation>
    </message>
    <message>
        <source>From the mesh itself to the points that lie on spheres</source>
        <translation>メッシュ自体から、球に載っている点までの距離</translation>
    </message>
    <message>
        <source>From the middle</source>
        <translation>中心からの距離</translation>
    </message>
    <message>
        <source>From the middle to where the slip roads start</source>
        <translation>中心からスリップ線の始点までの距離</translation>
    </message>
    <message>
        <source>From the neighbouring corner</source>
        <translation>隣の頂点から</translation>
    </message>
    <message>
        <source>From the neighbouring corner, anticlockwise from east</source>
        <translation>隣の頂点から見て、東から反時計回り</translation>
    </message>
    <message>
        <source>From the place to the words</source>
        <translation>指す位置から文字まで</translation>
    </message>
    <message>
        <source>From the start of its track</source>
        <translation>線路の始点からの距離</translation>
    </message>
    <message>
        <source>From the toe</source>
        <translation>前端からの距離</translation>
    </message>
    <message>
        <source>From the track&apos;s centre</source>
        <translation>線路中心から</translation>
    </message>
    <message>
        <source>From this far above the highest thing under it</source>
        <translation>真下の最も高いものからの高さ</translation>
    </message>
    <message>
        <source>From west to east</source>
        <translation>東西方向</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前位</translation>
    </message>
    <message>
        <source>Gap to the mesh</source>
        <translation>メッシュとの隙間</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>ゲート</translation>
    </message>
    <message>
        <source>Gate or platform</source>
        <translation>ゲート・ホーム</translation>
    </message>
    <message>
        <source>Gauge</source>
        <translation>軌間</translation>
    </message>
    <message>
        <source>Generate yard</source>
        <translation>ヤードの生成</translation>
    </message>
    <message>
        <source>Generated yard</source>
        <translation>生成したヤード</translation>
    </message>
    <message>
        <source>German standard turnout; the curve ends 6.092 m before the heel</source>
        <translation>ドイツの標準分岐器。曲線は後端の 6.092 m 手前で終わります</translation>
    </message>
    <message>
        <source>German standard turnout; the lengths follow from its radius and its angle of 1 in 12</source>
        <translation>ドイツの標準分岐器。長さは半径と 12 番の角度から求めています</translation>
    </message>
    <message>
        <source>German standard turnout; the lengths follow from its radius and its angle of 1 in 9</source>
        <translation>ドイツの標準分岐器。長さは半径と 9 番の角度から求めています</translation>
    </message>
    <message>
        <source>German turnout for the fan below a hump; each leg turns by half the angle</source>
        <translation>ハンプ下の線群に使うドイツの分岐器。両側へ角度の半分ずつ開きます</translation>
    </message>
    <message>
        <source>Give levels to the fan</source>
        <translation>線群への標高の設定</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標点</translation>
    </message>
    <message>
        <source>Going to</source>
        <translation>行き先</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>勾配</translation>
    </message>
    <message>
        <source>Gradient after</source>
        <translation>後の勾配</translation>
    </message>
    <message>
        <source>Gradient before</source>
        <translation>前の勾配</translation>
    </message>
    <message>
        <source>Gradient is {}; about the steepest that a train can climb is {}</source>
        <translation>勾配が {} です。列車が登れる限度はおよそ {} です</translation>
    </message>
    <message>
        <source>Gradient is {}; the steepest allowed {} is {}</source>
        <translation>勾配が {} です。{}の最急勾配は {} です</translation>
    </message>
    <message>
        <source>Gradient point of {}</source>
        <translation>{} の勾配変更点</translation>
    </message>
    <message>
        <source>Gradient, ‰</source>
        <translation>勾配 (‰)</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>Greatest load</source>
        <translation>荷重</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Gross mass</source>
        <translation>総質量</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Ground</source>
        <comment>storey</comment>
        <translation>地上階</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>地上階</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Group gap</source>
        <translation>線群の間隔</translation>
    </message>
    <message>
        <source>Group size</source>
        <translation>線群の線数</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Half width</source>
        <translation>半幅</translation>
    </message>
    <message>
        <source>Half width {}</source>
        <translation>半幅 {}</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>開き方向</translation>
    </message>
    <message>
        <source>Hand brake</source>
        <translation>手ブレーキ</translation>
    </message>
    <message>
        <source>Hard arrives</source>
        <translation>難行車到達</translation>
    </message>
    <message>
        <source>Hard couplings</source>
        <translation>激突</translation>
    </message>
    <message>
        <source>Hard impact</source>
        <translation>激突</translation>
    </message>
    <message>
        <source>Hard in</source>
        <translation>難行車進入</translation>
    </message>
    <message>
        <source>Hard loses</source>
        <translation>難行車制動</translation>
    </message>
    <message>
        <source>Hard out</source>
        <translation>難行車脱出</translation>
    </message>
    <message>
        <source>Hard roller</source>
        <translation>難行車</translation>
    </message>
    <message>
        <source>Hard roller&apos;s mass</source>
        <translation>難行車の質量</translation>
    </message>
    <message>
        <source>Hard roller&apos;s reach</source>
        <translation>難行車の到達距離</translation>
    </message>
    <message>
        <source>Hard roller&apos;s resistance</source>
        <translation>難行車の走行抵抗</translation>
    </message>
    <message>
        <source>Hard stops</source>
        <translation>難行車停止</translation>
    </message>
    <message>
        <source>Hard, then easy</source>
        <translation>難行車→易行車</translation>
    </message>
    <message>
        <source>Hardest route</source>
        <translation>最難進路</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>上端</translation>
    </message>
    <message>
        <source>Head on</source>
        <translation>上端の階</translation>
    </message>
    <message>
        <source>Head per metre</source>
        <translation>1 m あたり制動高</translation>
    </message>
    <message>
        <source>Head wind in runs</source>
        <translation>走行時の向かい風</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>方向角</translation>
    </message>
    <message>
        <source>Heading angle</source>
        <translation>進行方向の角度差</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>立体交差の高低差</translation>
    </message>
    <message>
        <source>Headroom: approximate. Fouling point: 13 ft, approximate. No turnout in a vertical curve: US Army TI 850-02. Track spacing: 14 ft, approximate. Reverse curves: EU TSI; the straight of 6 m is approximate.</source>
        <translation>立体交差: 概略値。車両接触限界: 13 ft、概略値。縦曲線中の分岐器の禁止: 米陸軍 TI 850-02。線路中心間隔: 14 ft、概略値。反向曲線: EU TSI（直線長 6 m は概略値）。</translation>
    </message>
    <message>
        <source>Headroom: approximate. Fouling point: EBO §14; that it starts to widen at a radius of 250 m is approximate. Track spacing: EBO §10. Reverse curves: EU TSI; the straight of 6 m is approximate.</source>
        <translation>立体交差: 概略値。車両接触限界: EBO §14（半径 250 m から拡大する点は概略）。線路中心間隔: EBO §10。反向曲線: EU TSI（直線長 6 m は概略値）。</translation>
    </message>
    <message>
        <source>Headroom: approximate. Fouling point: EBO §14; that it starts to widen at a radius of 250 m is approximate. Track spacing: Japanese practice, approximate. Reverse curves: EU TSI; the straight of 6 m is approximate.</source>
        <translation>立体交差: 概略値。車両接触限界: EBO §14（半径 250 m から拡大する点は概略）。線路中心間隔: 日本の慣行、概略値。反向曲線: EU TSI（直線長 6 m は概略値）。</translation>
    </message>
    <message>
        <source>Headway</source>
        <translation>ヘッドウェイ</translation>
    </message>
    <message>
        <source>Headway model</source>
        <translation>ヘッドウェイモデル</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Height needed</source>
        <translation>所要高さ</translation>
    </message>
    <message>
        <source>Height {}</source>
        <translation>高さ {}</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>レイヤーの非表示</translation>
    </message>
    <message>
        <source>High rail</source>
        <translation>外軌</translation>
    </message>
    <message>
        <source>Hit the buffer stop</source>
        <translation>車止めに衝突</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>収容両数</translation>
    </message>
    <message>
        <source>Holds</source>
        <comment>mesh</comment>
        <translation>内容</translation>
    </message>
    <message>
        <source>How far it sticks out where no other hides it</source>
        <translation>ほかの球に隠れない部分のはみ出し量</translation>
    </message>
    <message>
        <source>How far past its track&apos;s fouling point the hard roller must get</source>
        <translation>難行車がその線の車両接触限界を越えて進むべき距離</translation>
    </message>
    <message>
        <source>How far people walk along a platform to have one person fewer ahead</source>
        <translation>前に並ぶ人を 1 人減らすためにホーム上を歩く距離</translation>
    </message>
    <message>
        <source>How far the outer rail lies above the inner</source>
        <translation>内軌に対する外軌の高さ</translation>
    </message>
    <message>
        <source>How hard people step aside for those who come towards them; negative keeps left</source>
        <translation>対向者をよける強さ。負なら左側通行になります</translation>
    </message>
    <message>
        <source>How its points lie when a run starts</source>
        <translation>走行開始時の開通方向</translation>
    </message>
    <message>
        <source>How long each person stays</source>
        <translation>各人がとどまる時間</translation>
    </message>
    <message>
        <source>How many people are served at once</source>
        <translation>同時に通過できる人数</translation>
    </message>
    <message>
        <source>How many runs to make, counting up from the scenario&apos;s seed. The first is played</source>
        <translation>実行回数。シナリオのシードから順に使い、最初の実行を再生します</translation>
    </message>
    <message>
        <source>How much of the time that a jam costs counts in the choice of way; 0 always takes the same way</source>
        <translation>混雑による損失時間を経路選択で考慮する割合。0 なら常に同じ経路を通ります</translation>
    </message>
    <message>
        <source>How often the waypoints are walked</source>
        <translation>経由点を巡る回数</translation>
    </message>
    <message>
        <source>How the curvature grows along a transition</source>
        <translation>緩和曲線に沿った曲率の逓減方法</translation>
    </message>
    <message>
        <source>Hump</source>
        <translation>ハンプ</translation>
    </message>
    <message>
        <source>Hump (height not mapped)</source>
        <translation>ハンプ（地図に高さなし）</translation>
    </message>
    <message>
        <source>Hump locomotive</source>
        <translation>押上機関車</translation>
    </message>
    <message>
        <source>Humping speed</source>
        <translation>押上速度</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Import cut list</source>
        <translation>分解表のインポート</translation>
    </message>
    <message>
        <source>Import floor plan</source>
        <translation>平面図のインポート</translation>
    </message>
    <message>
        <source>Import mesh</source>
        <translation>メッシュのインポート</translation>
    </message>
    <message>
        <source>Import spheres</source>
        <translation>球のインポート</translation>
    </message>
    <message>
        <source>Import start points</source>
        <translation>出発点のインポート</translation>
    </message>
    <message>
        <source>Import timetable</source>
        <translation>時刻表のインポート</translation>
    </message>
    <message>
        <source>In many runs: the standard deviation of a cut&apos;s resistance as the retarders know it</source>
        <translation>反復試行用。カーリターダが把握するカットの走行抵抗の標準偏差</translation>
    </message>
    <message>
        <source>In many runs: the standard deviation of the speed at which a retarder lets go</source>
        <translation>反復試行用。カーリターダの脱出速度の標準偏差</translation>
    </message>
    <message>
        <source>In plan</source>
        <translation>水平距離</translation>
    </message>
    <message>
        <source>In plan, from the track&apos;s start</source>
        <translation>線路の始点からの水平距離</translation>
    </message>
    <message>
        <source>In trajectory files</source>
        <translation>軌跡ファイルの出力間隔</translation>
    </message>
    <message>
        <source>In {} of {} runs, not everyone arrived.</source>
        <translation>{1} 回中 {0} 回の実行で、到着しない人がいました。</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>インチ</translation>
    </message>
    <message>
        <source>Insert turnout</source>
        <translation>分岐器の挿入</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内側</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>積分法</translation>
    </message>
    <message>
        <source>Intersection to heel</source>
        <translation>交点から後端</translation>
    </message>
    <message>
        <source>It cannot have fewer points</source>
        <translation>これ以上点を減らせません</translation>
    </message>
    <message>
        <source>It cannot have more corners</source>
        <translation>これ以上頂点を増やせません</translation>
    </message>
    <message>
        <source>It could not be checked: {}</source>
        <translation>確認できませんでした: {}</translation>
    </message>
    <message>
        <source>It gives their speeds, delays and route</source>
        <translation>速度、遅れ、経路はグループで決まります</translation>
    </message>
    <message>
        <source>It has no length</source>
        <translation>長さがありません</translation>
    </message>
    <message>
        <source>It is dropped again from here</source>
        <translation>ここから掛け直します</translation>
    </message>
    <message>
        <source>It is off the floor</source>
        <translation>床の外にあります</translation>
    </message>
    <message>
        <source>It is on when a run starts</source>
        <translation>走行開始時に緊締しておきます</translation>
    </message>
    <message>
        <source>It must be at least {} long</source>
        <translation>長さは {} 以上にしてください</translation>
    </message>
    <message>
        <source>It refers to something that is not there</source>
        <translation>存在しないものを参照しています</translation>
    </message>
    <message>
        <source>It reverses only where this fits</source>
        <translation>この長さが収まる場所でだけ折り返します</translation>
    </message>
    <message>
        <source>It rises {:.1f} m over only {:.1f} m, which is steeper than 45°</source>
        <translation>水平距離 {1:.1f} m で {0:.1f} m 上っており、45° より急です</translation>
    </message>
    <message>
        <source>It runs towards the track&apos;s start</source>
        <translation>線路の始点方へ走ります</translation>
    </message>
    <message>
        <source>It stays at least this long</source>
        <translation>少なくともこの時間は停車します</translation>
    </message>
    <message>
        <source>It waits no longer for people who want to board</source>
        <translation>乗車する人をこれ以上は待ちません</translation>
    </message>
    <message>
        <source>Its file is missing</source>
        <translation>ファイルが見つかりません</translation>
    </message>
    <message>
        <source>Its foot meets no free floor</source>
        <translation>下端が歩ける床に接していません</translation>
    </message>
    <message>
        <source>Its front points to the track&apos;s start</source>
        <translation>前位を線路の始点方に向けます</translation>
    </message>
    <message>
        <source>Its head meets no free floor</source>
        <translation>上端が歩ける床に接していません</translation>
    </message>
    <message>
        <source>Its head must be on a higher level than its foot</source>
        <translation>上端は下端より高くしてください</translation>
    </message>
    <message>
        <source>Its length is measured on the track, and the other figures follow from that</source>
        <translation>長さは線路上で測った値で、ほかの諸元はそこから求めています</translation>
    </message>
    <message>
        <source>Its longest dwell of {} is less than its dwell of {}, which is what counts</source>
        <translation>最大停車時分 {} が停車時分 {} より短いため、停車時分を使います</translation>
    </message>
    <message>
        <source>Its people have nowhere to go: draw an exit on the floor, or give their group a platform</source>
        <translation>人の行き先がありません。床に出口を描くか、グループにホームを指定してください</translation>
    </message>
    <message>
        <source>Its radius is the map&apos;s, its length is measured on the track, and the other figures follow from that</source>
        <translation>半径は地図の値、長さは線路上で測った値で、ほかの諸元はそこから求めています</translation>
    </message>
    <message>
        <source>Its side reaches {} into the edge of {}</source>
        <translation>車体側面が {1} の縁端に {0} 食い込んでいます</translation>
    </message>
    <message>
        <source>Its storey lies {} above the rails; a platform is up to {} above them</source>
        <translation>階がレール面より {} 高くなっています。ホームはレール面上 {} までです</translation>
    </message>
    <message>
        <source>Its storey lies {} below the rails; a platform is up to {} above them</source>
        <translation>階がレール面より {} 低くなっています。ホームはレール面上 {} までです</translation>
    </message>
    <message>
        <source>Its {} is off the floor</source>
        <translation>{} が床の外にあります</translation>
    </message>
    <message>
        <source>Jam avoidance</source>
        <translation>混雑回避</translation>
    </message>
    <message>
        <source>Japan&apos;s vehicle gauge of 1929 is 3000 mm wide and 4100 mm high. Approximate: the roof, the part below the floor, and the widening.</source>
        <translation>1929 年の日本の車両限界は幅 3000 mm、高さ 4100 mm です。屋根、床下、拡幅は概略値です。</translation>
    </message>
    <message>
        <source>Japan, 1937</source>
        <translation>日本（1937 年）</translation>
    </message>
    <message>
        <source>Japan, present day</source>
        <translation>日本（現行）</translation>
    </message>
    <message>
        <source>Japanese 1067 mm turnout of 4°46′. Approximate: radius and overall length, which is divided so that the curve starts at the toe</source>
        <translation>日本の軌間 1067 mm、4°46′ の分岐器。半径と全長は概略値で、曲線が前端から始まるよう配分しています</translation>
    </message>
    <message>
        <source>Japanese 1067 mm turnout of 5°43′. Approximate: radius and overall length, which is divided so that the curve starts at the toe</source>
        <translation>日本の軌間 1067 mm、5°43′ の分岐器。半径と全長は概略値で、曲線が前端から始まるよう配分しています</translation>
    </message>
    <message>
        <source>Japanese 1067 mm turnout of 7°09′. Approximate: radius and overall length, which is divided so that the curve starts at the toe</source>
        <translation>日本の軌間 1067 mm、7°09′ の分岐器。半径と全長は概略値で、曲線が前端から始まるよう配分しています</translation>
    </message>
    <message>
        <source>Join tracks</source>
        <translation>線路の接続</translation>
    </message>
    <message>
        <source>Joint of {} and {}</source>
        <translation>{} と {} の接続点</translation>
    </message>
    <message>
        <source>Judged as</source>
        <translation>評価区分</translation>
    </message>
    <message>
        <source>K plays and pauses. Click an event to see it. Escape ends the run.</source>
        <translation>K で再生と一時停止。イベントをクリックするとその場面を表示します。Esc で走行を終了します。</translation>
    </message>
    <message>
        <source>Keep clear of what may pass on a track alongside, as well as of what stands there</source>
        <translation>隣接線に停車中のものだけでなく、通過しうるものとの離隔も確認します</translation>
    </message>
    <message>
        <source>Keep right</source>
        <translation>右側通行</translation>
    </message>
    <message>
        <source>Keep the spheres above a level plane</source>
        <translation>球を水平面より上に保ちます</translation>
    </message>
    <message>
        <source>Keep these positions</source>
        <translation>この位置で確定</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保持分</translation>
    </message>
    <message>
        <source>Kept to the person ahead</source>
        <translation>前の人との間に保つ時間</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キープラン</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Kink of {} has no curve</source>
        <translation>折れ角 {} に曲線がありません</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご線</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>通路数</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>周回数</translation>
    </message>
    <message>
        <source>Last arrival</source>
        <translation>最終到着</translation>
    </message>
    <message>
        <source>Last arrival (s)</source>
        <translation>最終到着 (s)</translation>
    </message>
    <message>
        <source>Latches</source>
        <translation>連結可能</translation>
    </message>
    <message>
        <source>Lay parallel track</source>
        <translation>平行線の敷設</translation>
    </message>
    <message>
        <source>Lay track</source>
        <translation>線路の敷設</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Layer 1</source>
        <translation>レイヤー 1</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>構成</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Least allowed</source>
        <translation>許容最小値</translation>
    </message>
    <message>
        <source>Least clearance</source>
        <translation>最小離隔</translation>
    </message>
    <message>
        <source>Least crest radius</source>
        <translation>凸形縦曲線の最小半径</translation>
    </message>
    <message>
        <source>Least delay</source>
        <translation>最小の遅れ</translation>
    </message>
    <message>
        <source>Least plan radius</source>
        <translation>最小曲線半径</translation>
    </message>
    <message>
        <source>Least radius of reverse curves</source>
        <translation>反向曲線の最小半径</translation>
    </message>
    <message>
        <source>Least sag radius</source>
        <translation>凹形縦曲線の最小半径</translation>
    </message>
    <message>
        <source>Least spacing of existing track</source>
        <translation>既設線の最小中心間隔</translation>
    </message>
    <message>
        <source>Least track spacing</source>
        <translation>最小線路中心間隔</translation>
    </message>
    <message>
        <source>Least vertical radius on a tight curve</source>
        <translation>急曲線での最小縦曲線半径</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>Leaves by</source>
        <translation>使う出口</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>退出者</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Left behind</source>
        <translation>積み残し</translation>
    </message>
    <message>
        <source>Left, Right: reverser. Up, Down: notch. Full stop, comma: brake. Z stops, K pauses. Click points to throw them.</source>
        <translation>←→: 逆転器、↑↓: ノッチ、ピリオドとコンマ: ブレーキ、Z: 停止、K: 一時停止。分岐器はクリックで転換します。</translation>
    </message>
    <message>
        <source>Leg angle</source>
        <translation>辺の角度</translation>
    </message>
    <message>
        <source>Leg length</source>
        <translation>辺の長さ</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>長さ (m)</translation>
    </message>
    <message>
        <source>Length of the transition at each end; 0 for none</source>
        <translation>両端の緩和曲線の長さ。0 ならなし</translation>
    </message>
    <message>
        <source>Length of vehicles</source>
        <translation>車両の総延長</translation>
    </message>
    <message>
        <source>Lengths and levels in metres</source>
        <translation>長さと標高の単位はメートル</translation>
    </message>
    <message>
        <source>Let it arrive then</source>
        <translation>その時刻の到着にする</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>標高</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>tree</comment>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Level of service: {}</source>
        <translation>サービス水準: {}</translation>
    </message>
    <message>
        <source>Level {}</source>
        <translation>レベル {}</translation>
    </message>
    <message>
        <source>Levels assumed</source>
        <translation>標高は仮定値</translation>
    </message>
    <message>
        <source>Levels below the root</source>
        <translation>ルートより下のレベル数</translation>
    </message>
    <message>
        <source>Levels: {}</source>
        <translation>標高基準: {}</translation>
    </message>
    <message>
        <source>Lies along {} with {} between rail levels; the least allowed is {}</source>
        <translation>{} とレール面の高低差 {} で重なっています。最小値は {} です</translation>
    </message>
    <message>
        <source>Lies {} from {}</source>
        <translation>{1} から {0} の位置にあります</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>かさ上げ</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>計測線</translation>
    </message>
    <message>
        <source>Line 1</source>
        <translation>計測線 1</translation>
    </message>
    <message>
        <source>Line {}</source>
        <translation>路線 {}</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>積載量</translation>
    </message>
    <message>
        <source>Load on {}</source>
        <translation>{} の積荷</translation>
    </message>
    <message>
        <source>Loading gauge</source>
        <translation>車両限界</translation>
    </message>
    <message>
        <source>Lock layer</source>
        <translation>レイヤーのロック</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Locking section</source>
        <translation>鎖錠区間</translation>
    </message>
    <message>
        <source>Locomotive</source>
        <translation>機関車</translation>
    </message>
    <message>
        <source>Long section of {}</source>
        <translation>{} の縦断面図</translation>
    </message>
    <message>
        <source>Long sections</source>
        <translation>縦断面図</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>Longest (s)</source>
        <translation>最長 (s)</translation>
    </message>
    <message>
        <source>Longest delay</source>
        <translation>最大の遅れ</translation>
    </message>
    <message>
        <source>Longest dwell</source>
        <translation>最大停車時分</translation>
    </message>
    <message>
        <source>Longest journey time</source>
        <translation>最長所要時間</translation>
    </message>
    <message>
        <source>Longest platform wait</source>
        <translation>最長ホーム待ち時間</translation>
    </message>
    <message>
        <source>Longest queue</source>
        <translation>最大待ち人数</translation>
    </message>
    <message>
        <source>Longest queue at one door</source>
        <translation>1 扉の最大待ち人数</translation>
    </message>
    <message>
        <source>Loss at a switch</source>
        <translation>分岐器損失</translation>
    </message>
    <message>
        <source>Low rail</source>
        <translation>内軌</translation>
    </message>
    <message>
        <source>Lower floor</source>
        <translation>下階</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>本線</translation>
    </message>
    <message>
        <source>Main line</source>
        <translation>本線</translation>
    </message>
    <message>
        <source>Main track</source>
        <translation>本線</translation>
    </message>
    <message>
        <source>Make diamond</source>
        <translation>ダイヤモンドクロッシングの作成</translation>
    </message>
    <message>
        <source>Make it a diamond</source>
        <translation>ダイヤモンドクロッシングにする</translation>
    </message>
    <message>
        <source>Make slip</source>
        <translation>スリップスイッチの作成</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布図</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余裕</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>Master retarder 1</source>
        <translation>主カーリターダ 1</translation>
    </message>
    <message>
        <source>Match line: sheet {}</source>
        <translation>接合線: 図面 {}</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材質</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Mean density</source>
        <translation>平均密度</translation>
    </message>
    <message>
        <source>Mean density (1/m²)</source>
        <translation>平均密度 (1/m²)</translation>
    </message>
    <message>
        <source>Mean gap</source>
        <translation>平均の隙間</translation>
    </message>
    <message>
        <source>Mean journey (s)</source>
        <translation>平均所要時間 (s)</translation>
    </message>
    <message>
        <source>Mean journey time</source>
        <translation>平均所要時間</translation>
    </message>
    <message>
        <source>Mean level</source>
        <translation>平均水準</translation>
    </message>
    <message>
        <source>Mean platform wait</source>
        <translation>平均ホーム待ち時間</translation>
    </message>
    <message>
        <source>Mean service</source>
        <translation>平均サービス水準</translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation>平均速度</translation>
    </message>
    <message>
        <source>Mean speed (m/s)</source>
        <translation>平均速度 (m/s)</translation>
    </message>
    <message>
        <source>Mean stretch</source>
        <translation>平均の伸び</translation>
    </message>
    <message>
        <source>Mean, while anyone was near</source>
        <translation>平均（付近に人がいる間）</translation>
    </message>
    <message>
        <source>Measuring error</source>
        <translation>測定誤差</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Meets {} with a difference in {} of {}; the most allowed is {}</source>
        <translation>{} との接続点で{}の差が {} あります。最大値は {} です</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>メートル</translation>
    </message>
    <message>
        <source>Metres in a unit</source>
        <translation>1 単位のメートル数</translation>
    </message>
    <message>
        <source>Middle at</source>
        <translation>中心位置</translation>
    </message>
    <message>
        <source>Middle to toes</source>
        <translation>中心から前端</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>Mirror sphere</source>
        <translation>球の鏡像複写</translation>
    </message>
    <message>
        <source>Mirror spheres</source>
        <translation>球の鏡像複写</translation>
    </message>
    <message>
        <source>Mishap</source>
        <translation>異常</translation>
    </message>
    <message>
        <source>Misrouted</source>
        <translation>異線進入</translation>
    </message>
    <message>
        <source>Misroutes</source>
        <translation>異線進入</translation>
    </message>
    <message>
        <source>Missing file</source>
        <translation>見つからないファイル</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>More gives wider folds</source>
        <translation>大きいほど、ひだが緩やかになります</translation>
    </message>
    <message>
        <source>More spheres follow the mesh more closely, and cost more</source>
        <translation>球が多いほどメッシュに忠実になりますが、計算時間が増えます</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Most people</source>
        <translation>最大人数</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Move buffer stop</source>
        <translation>車止めの移動</translation>
    </message>
    <message>
        <source>Move call-out</source>
        <translation>引出し注記の移動</translation>
    </message>
    <message>
        <source>Move corner</source>
        <translation>頂点の移動</translation>
    </message>
    <message>
        <source>Move end of route</source>
        <translation>経路の端の移動</translation>
    </message>
    <message>
        <source>Move gradient point</source>
        <translation>勾配変更点の移動</translation>
    </message>
    <message>
        <source>Move it clear</source>
        <translation>支障しない位置へ移動</translation>
    </message>
    <message>
        <source>Move load</source>
        <translation>積荷の移動</translation>
    </message>
    <message>
        <source>Move point of gauge</source>
        <translation>限界の点の移動</translation>
    </message>
    <message>
        <source>Move retarder</source>
        <translation>カーリターダの移動</translation>
    </message>
    <message>
        <source>Move scenery</source>
        <translation>地物の移動</translation>
    </message>
    <message>
        <source>Move sheet</source>
        <translation>シートの移動</translation>
    </message>
    <message>
        <source>Move sphere</source>
        <translation>球の移動</translation>
    </message>
    <message>
        <source>Move spheres</source>
        <translation>球の移動</translation>
    </message>
    <message>
        <source>Move the edge back</source>
        <translation>縁端を後退させる</translation>
    </message>
    <message>
        <source>Move the train&apos;s stop</source>
        <translation>停止位置の移動</translation>
    </message>
    <message>
        <source>Move to where the route ends, and click to keep it on show.</source>
        <translation>経路の終点へカーソルを動かし、クリックして表示を固定します。</translation>
    </message>
    <message>
        <source>Move track</source>
        <translation>線路の移動</translation>
    </message>
    <message>
        <source>Move turnout</source>
        <translation>分岐器の移動</translation>
    </message>
    <message>
        <source>Move vehicles</source>
        <translation>車両の移動</translation>
    </message>
    <message>
        <source>Moved {}</source>
        <translation>移動量 {}</translation>
    </message>
    <message>
        <source>Moves all {} connected tracks</source>
        <translation>接続された線路 {} 本すべてを移動します</translation>
    </message>
    <message>
        <source>Moves its second point</source>
        <translation>2 点目が動きます</translation>
    </message>
    <message>
        <source>Moves the track and all that is connected to it</source>
        <translation>線路と、それに接続されたものすべてが動きます</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>所要高さ</translation>
    </message>
    <message>
        <source>Neighbours in the cut list that go to one track run together, up to so many</source>
        <translation>分解表で連続する同じ線行きの貨車を、この両数までまとめて転走させます</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>中立</translation>
    </message>
    <message>
        <source>Never clear</source>
        <translation>限界なし（常に支障）</translation>
    </message>
    <message>
        <source>New layer</source>
        <translation>新規レイヤー</translation>
    </message>
    <message>
        <source>New storey above</source>
        <translation>上に新しい階</translation>
    </message>
    <message>
        <source>New storey below</source>
        <translation>下に新しい階</translation>
    </message>
    <message>
        <source>New yard</source>
        <translation>新規ヤード</translation>
    </message>
    <message>
        <source>Next track</source>
        <translation>隣接線</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>グループなし</translation>
    </message>
    <message>
        <source>No group yet</source>
        <translation>グループ未作成</translation>
    </message>
    <message>
        <source>No mesh</source>
        <translation>メッシュなし</translation>
    </message>
    <message>
        <source>No mesh to fit</source>
        <translation>フィットするメッシュがありません</translation>
    </message>
    <message>
        <source>No mishaps</source>
        <translation>異常なし</translation>
    </message>
    <message>
        <source>No platform</source>
        <translation>ホームなし</translation>
    </message>
    <message>
        <source>No route leads from {} to {}</source>
        <translation>{} から {} への経路はありません</translation>
    </message>
    <message>
        <source>No route leads here from main track</source>
        <translation>本線からここへの経路がありません</translation>
    </message>
    <message>
        <source>No route leads here from {}</source>
        <translation>{} からここへの経路がありません</translation>
    </message>
    <message>
        <source>No straight, curve or S-curve joins these ends: draw the track between them by its corners</source>
        <translation>これらの端は直線、曲線、S 字曲線のいずれでもつなげません。頂点を指定して間の線路を描いてください</translation>
    </message>
    <message>
        <source>No track could be fitted.</source>
        <translation>当てはめられる線路はありませんでした。</translation>
    </message>
    <message>
        <source>No track that branches from {} has other levels</source>
        <translation>{} から分岐する線路に、標高の異なるものはありません</translation>
    </message>
    <message>
        <source>No two tracks cross there</source>
        <translation>そこで交差する線路はありません</translation>
    </message>
    <message>
        <source>No vehicle is named &quot;{}&quot;. For a visitor, choose its type first</source>
        <translation>「{}」という名前の車両はありません。外来車にするには、先に形式を選んでください</translation>
    </message>
    <message>
        <source>No vehicle stands beyond {} that way</source>
        <translation>{} のその向きには車両がありません</translation>
    </message>
    <message>
        <source>No way leads here from any source or train</source>
        <translation>どの発生源や列車からもここへ到達できません</translation>
    </message>
    <message>
        <source>No waypoint</source>
        <translation>経由点なし</translation>
    </message>
    <message>
        <source>Nobody came in {} s.</source>
        <translation>{} s の間、誰も来ませんでした。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>None of its doors opens onto {}</source>
        <translation>{} に面して開く扉がありません</translation>
    </message>
    <message>
        <source>None of the selected tracks is traced: select one that is, or nothing to fit them all</source>
        <translation>選択した線路にトレースしたものがありません。トレースした線路を選ぶか、すべて当てはめるには選択を解除してください</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>未作成</translation>
    </message>
    <message>
        <source>None: any exit</source>
        <translation>なし（任意の出口）</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北座標</translation>
    </message>
    <message>
        <source>North at the top</source>
        <translation>北を上にする</translation>
    </message>
    <message>
        <source>North by</source>
        <translation>北へ</translation>
    </message>
    <message>
        <source>Not a valid shape: {} at ({:.2f}, {:.2f})</source>
        <translation>不正な形状です: {}（{:.2f}, {:.2f}）</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>実行不可</translation>
    </message>
    <message>
        <source>Notch</source>
        <translation>ノッチ</translation>
    </message>
    <message>
        <source>Notches</source>
        <translation>ノッチ数</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Nothing has been copied</source>
        <translation>何もコピーされていません</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト数</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>Obstacle 1</source>
        <translation>障害物 1</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>Octree</source>
        <translation>八分木</translation>
    </message>
    <message>
        <source>Octree 1</source>
        <translation>八分木 1</translation>
    </message>
    <message>
        <source>Of a locomotive&apos;s controller</source>
        <translation>機関車の主幹制御器の段数</translation>
    </message>
    <message>
        <source>Of a locomotive&apos;s engine</source>
        <translation>機関車の機関出力</translation>
    </message>
    <message>
        <source>Of a locomotive, at starting</source>
        <translation>機関車の起動時の値</translation>
    </message>
    <message>
        <source>Of all wagons humped</source>
        <translation>分解した全貨車に対する割合</translation>
    </message>
    <message>
        <source>Of an escalator, along the slope</source>
        <translation>エスカレーターの斜面に沿った速度</translation>
    </message>
    <message>
        <source>Of either roller: drag factor times area</source>
        <translation>難行車と易行車に共通。抗力係数 × 面積</translation>
    </message>
    <message>
        <source>Of energy head, for each switch</source>
        <translation>分岐器 1 基あたりのエネルギー高の損失</translation>
    </message>
    <message>
        <source>Of heights in long sections</source>
        <translation>縦断面図の高さの倍率</translation>
    </message>
    <message>
        <source>Of its centre, along the mesh&apos;s own axis</source>
        <translation>メッシュ自体の軸に沿った中心座標</translation>
    </message>
    <message>
        <source>Of its first point</source>
        <translation>1 点目の座標</translation>
    </message>
    <message>
        <source>Of its line, to the left of the points</source>
        <translation>2 点から左へ寸法線をずらす距離</translation>
    </message>
    <message>
        <source>Of its lowest point</source>
        <translation>最下点の標高</translation>
    </message>
    <message>
        <source>Of its lowest point above the deck</source>
        <translation>床面から最下点までの高さ</translation>
    </message>
    <message>
        <source>Of its middle</source>
        <translation>中心の座標</translation>
    </message>
    <message>
        <source>Of its middle, when it is let go</source>
        <translation>落とすときの中心の位置</translation>
    </message>
    <message>
        <source>Of the 95 % confidence interval</source>
        <translation>95 % 信頼区間</translation>
    </message>
    <message>
        <source>Of the crest above the goal</source>
        <translation>目標点に対する頂部の高さ</translation>
    </message>
    <message>
        <source>Of the crest above the track</source>
        <translation>線路に対する頂部の高さ</translation>
    </message>
    <message>
        <source>Of the curve in plan</source>
        <translation>平面曲線の半径</translation>
    </message>
    <message>
        <source>Of the curves between turnouts</source>
        <translation>分岐器の間の曲線の半径</translation>
    </message>
    <message>
        <source>Of the drawing&apos;s origin</source>
        <translation>図面の原点の座標</translation>
    </message>
    <message>
        <source>Of the last switch, from the crest</source>
        <translation>頂部から、最後の分岐器の車両接触限界まで</translation>
    </message>
    <message>
        <source>Of the place that it points at</source>
        <translation>指す位置の座標</translation>
    </message>
    <message>
        <source>Of the shortest track</source>
        <translation>最も短い線の値</translation>
    </message>
    <message>
        <source>Of the vehicle&apos;s middle, along that track</source>
        <translation>その線路に沿った車両中心の位置</translation>
    </message>
    <message>
        <source>Of the whole train</source>
        <translation>列車全体の値</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>brake</comment>
        <translation>緩解</translation>
    </message>
    <message>
        <source>Off and on (s)</source>
        <translation>乗降時間 (s)</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Offset ends need groups that are all of one size</source>
        <translation>出入口をずらすには、すべての線群を同じ線数にしてください</translation>
    </message>
    <message>
        <source>On</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>On</source>
        <comment>brake</comment>
        <translation>緊締</translation>
    </message>
    <message>
        <source>On a radius of {:.0f} m, in spite of the widening, {}{}</source>
        <translation>半径 {:.0f} m では、拡幅しても {}{}</translation>
    </message>
    <message>
        <source>On arrival, with those who alight</source>
        <translation>到着時の人数（降りる人を含む）</translation>
    </message>
    <message>
        <source>On deck</source>
        <translation>積荷の質量</translation>
    </message>
    <message>
        <source>On each side</source>
        <translation>片側の数</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>地上での寸法</translation>
    </message>
    <message>
        <source>On the ground; the height follows</source>
        <translation>地上での寸法。高さも連動します</translation>
    </message>
    <message>
        <source>On the route of</source>
        <translation>経路のグループ</translation>
    </message>
    <message>
        <source>On the same datum as the rails</source>
        <translation>レールと同じ標高基準</translation>
    </message>
    <message>
        <source>One</source>
        <translation>片側</translation>
    </message>
    <message>
        <source>One of the scene&apos;s vehicles, or any name for a visitor</source>
        <translation>シーンの車両の名前。外来車なら任意の名前</translation>
    </message>
    <message>
        <source>One pixel</source>
        <translation>1 ピクセル</translation>
    </message>
    <message>
        <source>Only a curve can be canted</source>
        <translation>カントを付けられるのは曲線だけです</translation>
    </message>
    <message>
        <source>Only a plain or a symmetrical turnout can be inserted</source>
        <translation>挿入できるのは片開き分岐器と両開き分岐器だけです</translation>
    </message>
    <message>
        <source>Only room for radius {}</source>
        <translation>半径 {} までしか入りません</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Open wagon</source>
        <translation>無蓋車</translation>
    </message>
    <message>
        <source>Organisation</source>
        <translation>組織名</translation>
    </message>
    <message>
        <source>Otherwise the yard lies along the sheet</source>
        <translation>オフではヤードを用紙の長手方向に合わせます</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外側</translation>
    </message>
    <message>
        <source>Over 1 seed</source>
        <translation>シード 1 個の集計</translation>
    </message>
    <message>
        <source>Over the couplers</source>
        <translation>連結面間の長さ</translation>
    </message>
    <message>
        <source>Over {} seeds</source>
        <translation>シード {} 個の集計</translation>
    </message>
    <message>
        <source>Own figures</source>
        <translation>独自の値</translation>
    </message>
    <message>
        <source>Own gauge</source>
        <translation>独自の限界</translation>
    </message>
    <message>
        <source>PVC tarpaulin</source>
        <translation>PVC ターポリン</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>パディング</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>Parabolic</source>
        <translation>放物線</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>平行</translation>
    </message>
    <message>
        <source>Parallel to {}</source>
        <translation>{} に平行</translation>
    </message>
    <message>
        <source>Parted</source>
        <translation>解放</translation>
    </message>
    <message>
        <source>Passes {} from {}</source>
        <translation>{1} から {0} の位置を通っています</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>待機許容時間</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Peak density</source>
        <translation>最大密度</translation>
    </message>
    <message>
        <source>Peak density (1/m²)</source>
        <translation>最大密度 (1/m²)</translation>
    </message>
    <message>
        <source>PedPy text</source>
        <translation>PedPy テキスト</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>People are bound for {} waypoints, platforms and sets of exits, and floors of this size allow {}</source>
        <translation>目的地となる経由点、ホーム、出口の組が {} 個あります。この広さの床では {} 個までです</translation>
    </message>
    <message>
        <source>People arrived</source>
        <translation>到着人数</translation>
    </message>
    <message>
        <source>People can walk round this end; take it to a wall or to another gate</source>
        <translation>この端を回り込めてしまいます。壁かほかのゲートまで延ばしてください</translation>
    </message>
    <message>
        <source>People come</source>
        <translation>発生方法</translation>
    </message>
    <message>
        <source>People come to board here, but no train stops; add one to the timetable</source>
        <translation>ここで乗車する人がいますが、停車する列車がありません。時刻表に追加してください</translation>
    </message>
    <message>
        <source>People find no way from {} to {}</source>
        <translation>{}から{}への経路がありません</translation>
    </message>
    <message>
        <source>People heeded</source>
        <translation>考慮する周囲の人数</translation>
    </message>
    <message>
        <source>People in all</source>
        <translation>総人数</translation>
    </message>
    <message>
        <source>People like to pass this far from a corner</source>
        <translation>角を回るときにとる距離</translation>
    </message>
    <message>
        <source>People present</source>
        <translation>滞在人数</translation>
    </message>
    <message>
        <source>People start here. {}</source>
        <translation>人はここから出発します。{}</translation>
    </message>
    <message>
        <source>People through each metre of a train&apos;s door</source>
        <translation>列車の扉幅 1 m あたりの通過人数</translation>
    </message>
    <message>
        <source>People who did not arrive</source>
        <translation>到着しなかった人</translation>
    </message>
    <message>
        <source>People/m² on Fruin&apos;s scale for walkways; stairs are coloured by his scale for stairs. Exits are outlined in green, gates are violet, counting lines dashed, and people who did not arrive black dots.</source>
        <translation>Fruin の通路の基準による人/m²。階段は階段の基準で色分けしています。出口は緑の枠、ゲートは紫、計測線は破線、到着しなかった人は黒い点です。</translation>
    </message>
    <message>
        <source>Per metre</source>
        <translation>1 m あたり</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>歩行者</translation>
    </message>
    <message>
        <source>Person {}</source>
        <translation>歩行者 {}</translation>
    </message>
    <message>
        <source>Personal space</source>
        <translation>パーソナルスペース</translation>
    </message>
    <message>
        <source>Pick two different ends</source>
        <translation>異なる 2 つの端を選んでください</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Pictures and underlays</source>
        <translation>画像と下図</translation>
    </message>
    <message>
        <source>Pin cloth</source>
        <translation>布の固定</translation>
    </message>
    <message>
        <source>Pin sphere</source>
        <translation>球の固定</translation>
    </message>
    <message>
        <source>Pin spheres</source>
        <translation>球の固定</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>ピクセル数</translation>
    </message>
    <message>
        <source>Place a vehicle first, from the Library.</source>
        <translation>先にライブラリから車両を配置してください。</translation>
    </message>
    <message>
        <source>Place post</source>
        <translation>柱の配置</translation>
    </message>
    <message>
        <source>Place rake</source>
        <translation>編成の配置</translation>
    </message>
    <message>
        <source>Place scenery</source>
        <translation>地物の配置</translation>
    </message>
    <message>
        <source>Place vehicle</source>
        <translation>車両の配置</translation>
    </message>
    <message>
        <source>Place waypoint</source>
        <translation>経由点の配置</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>片開き</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>平面図</translation>
    </message>
    <message>
        <source>Plan and sections</source>
        <translation>平面図と縦断面図</translation>
    </message>
    <message>
        <source>Plan as DXF</source>
        <translation>平面図 (DXF)</translation>
    </message>
    <message>
        <source>Plan curvature</source>
        <translation>平面曲線</translation>
    </message>
    <message>
        <source>Plan radius is {}</source>
        <translation>曲線半径が {} です</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Platform level</source>
        <translation>ホーム階</translation>
    </message>
    <message>
        <source>Platform model</source>
        <translation>ホームモデル</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Point at a wagon in the plan to paste the load onto it</source>
        <translation>積荷を貼り付ける貨車を平面図で指してください</translation>
    </message>
    <message>
        <source>Point at a wagon or at scenery in the plan to paste the sheet onto it</source>
        <translation>シートを貼り付ける貨車か地物を平面図で指してください</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>転てつ器</translation>
    </message>
    <message>
        <source>Points across</source>
        <translation>幅方向の点数</translation>
    </message>
    <message>
        <source>Points along</source>
        <translation>長さ方向の点数</translation>
    </message>
    <message>
        <source>Points and brakes work by themselves while the cut list is humped</source>
        <translation>分解中は転てつ器とブレーキが自動で動作します</translation>
    </message>
    <message>
        <source>Points are locked while an axle is in this length of track about the toe</source>
        <translation>前端付近のこの長さの区間に車軸がある間、転てつ器は鎖錠されます</translation>
    </message>
    <message>
        <source>Points run through</source>
        <translation>割出し</translation>
    </message>
    <message>
        <source>Points throw in</source>
        <translation>転換時間</translation>
    </message>
    <message>
        <source>Points thrown</source>
        <translation>転換</translation>
    </message>
    <message>
        <source>Polythene sheet</source>
        <translation>ポリエチレンシート</translation>
    </message>
    <message>
        <source>Positive to the left</source>
        <translation>左が正</translation>
    </message>
    <message>
        <source>Post 1</source>
        <translation>柱 1</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>滞在</translation>
    </message>
    <message>
        <source>ProfAlign &quot;{}&quot; is left out: a track takes only the first</source>
        <translation>ProfAlign「{}」は除外しました。線路には最初のものだけを使います</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>件名</translation>
    </message>
    <message>
        <source>Protrusion</source>
        <translation>はみ出し量</translation>
    </message>
    <message>
        <source>Published figures for the class</source>
        <translation>この形式の公表値</translation>
    </message>
    <message>
        <source>Published figures for the class. Approximate: bogie centres</source>
        <translation>この形式の公表値。台車中心間距離は概略値</translation>
    </message>
    <message>
        <source>Published figures for the class. Approximate: length, width, bogie centres and tare</source>
        <translation>この形式の公表値。長さ、幅、台車中心間距離、自重は概略値</translation>
    </message>
    <message>
        <source>Published figures for the class. Approximate: width and height</source>
        <translation>この形式の公表値。幅と高さは概略値</translation>
    </message>
    <message>
        <source>Published figures for the class. Approximate: width, height, wheelbase and tare</source>
        <translation>この形式の公表値。幅、高さ、軸距、自重は概略値</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>推進力</translation>
    </message>
    <message>
        <source>Pull cloth</source>
        <translation>布を引く</translation>
    </message>
    <message>
        <source>Pull of the route</source>
        <translation>経路の推進力</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>反発力</translation>
    </message>
    <message>
        <source>Push of people</source>
        <translation>人からの反発力</translation>
    </message>
    <message>
        <source>Push of walls</source>
        <translation>壁からの反発力</translation>
    </message>
    <message>
        <source>Qe, along the route</source>
        <translation>Qe。経路に沿った向き</translation>
    </message>
    <message>
        <source>Qf, from someone a metre ahead</source>
        <translation>Qf。1 m 前の人から受ける値</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>待ち行列</translation>
    </message>
    <message>
        <source>Queue aversion</source>
        <translation>行列の回避</translation>
    </message>
    <message>
        <source>Queue pitch</source>
        <translation>行列の間隔</translation>
    </message>
    <message>
        <source>Queueing</source>
        <translation>行列待ち</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>待ち行列</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Radius {}</source>
        <translation>半径 {}</translation>
    </message>
    <message>
        <source>Rail length</source>
        <translation>レール長</translation>
    </message>
    <message>
        <source>Rail level</source>
        <translation>レール面高</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>レール</translation>
    </message>
    <message>
        <source>Raises or lowers everything beyond</source>
        <translation>その先全体が上下します</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>加速勾配</translation>
    </message>
    <message>
        <source>Ran back</source>
        <translation>逆走</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>発生率</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>後位</translation>
    </message>
    <message>
        <source>Refit spheres</source>
        <translation>球の再フィット</translation>
    </message>
    <message>
        <source>Refitting and closing gaps leave it as it is</source>
        <translation>再フィットや隙間の解消で変更されません</translation>
    </message>
    <message>
        <source>Release error</source>
        <translation>脱出速度の誤差</translation>
    </message>
    <message>
        <source>Release speed</source>
        <translation>脱出速度</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>転走開始</translation>
    </message>
    <message>
        <source>Released</source>
        <comment>brake</comment>
        <translation>緩解</translation>
    </message>
    <message>
        <source>Remove from the cut list</source>
        <translation>分解表からの削除</translation>
    </message>
    <message>
        <source>Remove mesh</source>
        <translation>メッシュの削除</translation>
    </message>
    <message>
        <source>Remove point of gauge</source>
        <translation>限界の点の削除</translation>
    </message>
    <message>
        <source>Remove steps</source>
        <translation>手順の削除</translation>
    </message>
    <message>
        <source>Remove the plan</source>
        <translation>計画の削除</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Reorder the cut list</source>
        <translation>分解表の並べ替え</translation>
    </message>
    <message>
        <source>Reorder vehicles</source>
        <translation>車両の並べ替え</translation>
    </message>
    <message>
        <source>Repair the shape</source>
        <translation>形状を修復する</translation>
    </message>
    <message>
        <source>Repulsion</source>
        <translation>反発</translation>
    </message>
    <message>
        <source>Reshape platform</source>
        <translation>ホームの変形</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>走行抵抗</translation>
    </message>
    <message>
        <source>Resize sphere</source>
        <translation>球のサイズ変更</translation>
    </message>
    <message>
        <source>Resize spheres</source>
        <translation>球のサイズ変更</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>反発係数</translation>
    </message>
    <message>
        <source>Retarder</source>
        <translation>カーリターダ</translation>
    </message>
    <message>
        <source>Retarder 1</source>
        <translation>カーリターダ 1</translation>
    </message>
    <message>
        <source>Retarder on {}</source>
        <translation>{} のカーリターダ</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>後進</translation>
    </message>
    <message>
        <source>Reverse curves</source>
        <translation>反向曲線</translation>
    </message>
    <message>
        <source>Reverse curves here and on {}</source>
        <translation>ここと {} の反向曲線</translation>
    </message>
    <message>
        <source>Reverse track</source>
        <translation>線路の向きの反転</translation>
    </message>
    <message>
        <source>Reverser</source>
        <translation>逆転器</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>版</translation>
    </message>
    <message>
        <source>Riding</source>
        <translation>搭乗</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Roller</source>
        <translation>転走車</translation>
    </message>
    <message>
        <source>Rolling resistance</source>
        <translation>走行抵抗</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>ルート</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Round angle</source>
        <translation>切りのよい角度</translation>
    </message>
    <message>
        <source>Rubber mat</source>
        <translation>ゴムマット</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>設計基準</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>終了時刻</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行回数</translation>
    </message>
    <message>
        <source>Runs finished</source>
        <translation>完了した実行</translation>
    </message>
    <message>
        <source>SUMO network</source>
        <translation>SUMO ネットワーク</translation>
    </message>
    <message>
        <source>SUMO&apos;s three files need a name to start with, such as {}yard</source>
        <translation>SUMO の 3 つのファイルには、{}yard のような先頭の名前が必要です</translation>
    </message>
    <message>
        <source>Safe humping speed</source>
        <translation>安全な押上速度</translation>
    </message>
    <message>
        <source>Sag</source>
        <translation>凹形縦曲線</translation>
    </message>
    <message>
        <source>Save as plan</source>
        <translation>計画として保存</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Scale at {}</source>
        <translation>縮尺 ({})</translation>
    </message>
    <message>
        <source>Scale body</source>
        <translation>車体を拡大縮小</translation>
    </message>
    <message>
        <source>Scale by two points</source>
        <translation>2 点で縮尺合わせ</translation>
    </message>
    <message>
        <source>Scale number</source>
        <translation>縮尺の分母</translation>
    </message>
    <message>
        <source>Scaled to {} to fit</source>
        <translation>収まるよう {} 倍にしました</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>地物</translation>
    </message>
    <message>
        <source>Second track</source>
        <translation>第 2 線路</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>シード数</translation>
    </message>
    <message>
        <source>Seen towards the track&apos;s end</source>
        <translation>線路の終点方を見たときの側</translation>
    </message>
    <message>
        <source>Select a picture or an underlay first</source>
        <translation>先に画像か下図を選択してください</translation>
    </message>
    <message>
        <source>Select a track, turnout, buffer stop, vehicle or scenery first</source>
        <translation>先に線路、分岐器、車止め、車両、地物のいずれかを選択してください</translation>
    </message>
    <message>
        <source>Select a wagon, a load or scenery to drop the sheet on</source>
        <translation>シートを掛ける貨車、積荷、地物のいずれかを選択してください</translation>
    </message>
    <message>
        <source>Select one vehicle</source>
        <translation>車両を 1 両選択してください</translation>
    </message>
    <message>
        <source>Select the spheres to delete first</source>
        <translation>先に削除する球を選択してください</translation>
    </message>
    <message>
        <source>Select what to rotate first</source>
        <translation>先に回転するものを選択してください</translation>
    </message>
    <message>
        <source>Service now</source>
        <translation>現在のサービス水準</translation>
    </message>
    <message>
        <source>Service time</source>
        <translation>処理時間</translation>
    </message>
    <message>
        <source>Set 1</source>
        <translation>集合 1</translation>
    </message>
    <message>
        <source>Set Tree level</source>
        <translation>ツリーのレベルの設定</translation>
    </message>
    <message>
        <source>Set class</source>
        <translation>線路区分の設定</translation>
    </message>
    <message>
        <source>Set for the branch</source>
        <translation>分岐側に開通</translation>
    </message>
    <message>
        <source>Set for the slip roads</source>
        <translation>スリップ側に開通</translation>
    </message>
    <message>
        <source>Set radius</source>
        <translation>半径の設定</translation>
    </message>
    <message>
        <source>Set the figures in Properties. Click where the lead starts or on a track&apos;s end; drag to give a direction.</source>
        <translation>プロパティで諸元を設定し、導入線の始点か線路の端をクリックします。ドラッグで向きを指定できます。</translation>
    </message>
    <message>
        <source>Set the largest radius that fits</source>
        <translation>収まる最大の半径にする</translation>
    </message>
    <message>
        <source>Set the least allowed radius</source>
        <translation>許容最小半径にする</translation>
    </message>
    <message>
        <source>Set vertical radius</source>
        <translation>縦曲線半径の設定</translation>
    </message>
    <message>
        <source>Set {}</source>
        <translation>{}の設定</translation>
    </message>
    <message>
        <source>Sets all the parameters of the headway model</source>
        <translation>ヘッドウェイモデルの全パラメータを設定します</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Shared levels</source>
        <translation>標高を共有</translation>
    </message>
    <message>
        <source>Shear stiffness</source>
        <translation>せん断剛性</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>Sheet</source>
        <comment>paper</comment>
        <translation>葉番</translation>
    </message>
    <message>
        <source>Sheet 1</source>
        <translation>シート 1</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>図面</translation>
    </message>
    <message>
        <source>Sheets as PDF</source>
        <translation>図面 (PDF)</translation>
    </message>
    <message>
        <source>Sheets as SVG</source>
        <translation>図面 (SVG)</translation>
    </message>
    <message>
        <source>Shift across</source>
        <translation>左右のずれ</translation>
    </message>
    <message>
        <source>Shift along</source>
        <translation>前後のずれ</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>レイヤーの表示</translation>
    </message>
    <message>
        <source>Show the drawing&apos;s layer {}</source>
        <translation>図面のレイヤー {} を表示します</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Side collision</source>
        <translation>側面衝突</translation>
    </message>
    <message>
        <source>Side collisions</source>
        <translation>側面衝突</translation>
    </message>
    <message>
        <source>Siding</source>
        <translation>側線</translation>
    </message>
    <message>
        <source>Siding, ref {}</source>
        <translation>側線 {}</translation>
    </message>
    <message>
        <source>Silk</source>
        <translation>絹</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>サイン曲線</translation>
    </message>
    <message>
        <source>Single slip</source>
        <translation>シングルスリップ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>寸法</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>スリップ</translation>
    </message>
    <message>
        <source>Slip 1</source>
        <translation>スリップ 1</translation>
    </message>
    <message>
        <source>Slip radius</source>
        <translation>スリップ線半径</translation>
    </message>
    <message>
        <source>Slip road&apos;s radius is {}; the least allowed is {}</source>
        <translation>スリップ線の半径が {} です。最小値は {} です</translation>
    </message>
    <message>
        <source>Slip roads</source>
        <translation>スリップ線</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>スリップ</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>傾斜</translation>
    </message>
    <message>
        <source>Smallest that fits</source>
        <translation>収まる最小サイズ</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>内部も被覆</translation>
    </message>
    <message>
        <source>Sorted</source>
        <translation>仕訳完了</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>people</comment>
        <translation>発生源</translation>
    </message>
    <message>
        <source>Source 1</source>
        <translation>発生源 1</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>発生源</translation>
    </message>
    <message>
        <source>South edge</source>
        <translation>南端</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>線路間隔</translation>
    </message>
    <message>
        <source>Spacing at a fouling point</source>
        <translation>車両接触限界での線路間隔</translation>
    </message>
    <message>
        <source>Spacing at a fouling point, by falling radius</source>
        <translation>車両接触限界での線路間隔（半径の大きい順）</translation>
    </message>
    <message>
        <source>Spans in seconds or h:mm:ss, such as 60-120, 300-
One without an end lasts for good</source>
        <translation>秒か h:mm:ss の時間帯（例: 60-120, 300-）
終わりのないものは最後まで続きます</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>余裕</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation>速度 (m/s)</translation>
    </message>
    <message>
        <source>Speed in areas</source>
        <translation>領域内の速度</translation>
    </message>
    <message>
        <source>Speed spread</source>
        <translation>速度のばらつき</translation>
    </message>
    <message>
        <source>Sphere tree</source>
        <translation>球ツリー</translation>
    </message>
    <message>
        <source>Sphere {}</source>
        <translation>球 {}</translation>
    </message>
    <message>
        <source>Spheres</source>
        <translation>球の数</translation>
    </message>
    <message>
        <source>Spheres belong to a mesh: add the mesh first, then its spheres.</source>
        <translation>球はメッシュに属します。先にメッシュを追加してから、球を追加してください。</translation>
    </message>
    <message>
        <source>Spheres on {}</source>
        <translation>{} の球</translation>
    </message>
    <message>
        <source>Split track</source>
        <translation>線路の分割</translation>
    </message>
    <message>
        <source>Spring damping</source>
        <translation>ばねの減衰</translation>
    </message>
    <message>
        <source>Spur</source>
        <translation>専用線</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>直角</translation>
    </message>
    <message>
        <source>StaEquation has neither staInternal nor staBack</source>
        <translation>StaEquation に staInternal も staBack もありません</translation>
    </message>
    <message>
        <source>Stair</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Stair 1</source>
        <translation>階段 1</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Stairs, down only</source>
        <translation>階段（下り専用）</translation>
    </message>
    <message>
        <source>Stairs, up only</source>
        <translation>階段（上り専用）</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>途中停止</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>途中停止</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>留置線</translation>
    </message>
    <message>
        <source>Standing</source>
        <comment>vehicles</comment>
        <translation>在線両数</translation>
    </message>
    <message>
        <source>Standing track</source>
        <translation>留置線</translation>
    </message>
    <message>
        <source>Stands before the figure</source>
        <translation>数値の前に表示します</translation>
    </message>
    <message>
        <source>Stands on</source>
        <translation>在線位置</translation>
    </message>
    <message>
        <source>Stands {} inside the fouling point of {}, so nothing can pass there</source>
        <translation>{1} の車両接触限界を {0} 侵しているため、ほかの車両が通れません</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>Start angle</source>
        <translation>始点の方向角</translation>
    </message>
    <message>
        <source>Start chainage</source>
        <translation>始点のキロ程</translation>
    </message>
    <message>
        <source>Start east</source>
        <translation>始点の東座標</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>始点の標高</translation>
    </message>
    <message>
        <source>Start north</source>
        <translation>始点の北座標</translation>
    </message>
    <message>
        <source>Start of the part</source>
        <translation>部分の始点</translation>
    </message>
    <message>
        <source>Start of {}</source>
        <translation>{} の始点</translation>
    </message>
    <message>
        <source>Start on this storey, and end where the flight reaches the other. {}</source>
        <translation>この階から始め、相手の階に着く位置で終えます。{}</translation>
    </message>
    <message>
        <source>Stays on</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Steepest gradient</source>
        <translation>最急勾配</translation>
    </message>
    <message>
        <source>Step {} was not done: {}</source>
        <translation>手順 {} を実行できませんでした: {}</translation>
    </message>
    <message>
        <source>Still not met: {}.</source>
        <translation>未達の条件: {}。</translation>
    </message>
    <message>
        <source>Stops at</source>
        <translation>停止位置</translation>
    </message>
    <message>
        <source>Storey</source>
        <translation>階</translation>
    </message>
    <message>
        <source>Storey 2</source>
        <translation>階 2</translation>
    </message>
    <message>
        <source>Straight between tighter ones</source>
        <translation>それより急な場合の直線長</translation>
    </message>
    <message>
        <source>Straight on</source>
        <translation>直進</translation>
    </message>
    <message>
        <source>Stretch of {}</source>
        <translation>{} の区間</translation>
    </message>
    <message>
        <source>Stretch stiffness</source>
        <translation>引張剛性</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>構造物</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>分岐器</translation>
    </message>
    <message>
        <source>Symmetrical</source>
        <translation>両開き</translation>
    </message>
    <message>
        <source>Taken from a map. Rules on curves apply once it is fitted with straights and arcs</source>
        <translation>地図から取り込んだ線路です。直線と円弧を当てはめると、曲線の基準が適用されます</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>接線</translation>
    </message>
    <message>
        <source>Tank wagon</source>
        <translation>タンク車</translation>
    </message>
    <message>
        <source>Tare</source>
        <translation>自重</translation>
    </message>
    <message>
        <source>Tarpaulin</source>
        <translation>貨車シート</translation>
    </message>
    <message>
        <source>Tarpaulin 1</source>
        <translation>貨車シート 1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>That corner is no longer there</source>
        <translation>その頂点はもうありません</translation>
    </message>
    <message>
        <source>That curve needs {} on each side of the corner, and has {}: about {} is the largest radius that fits</source>
        <translation>その曲線には頂点の両側に {} が必要ですが、{} しかありません。収まる最大半径は約 {} です</translation>
    </message>
    <message>
        <source>That is too far from the origin</source>
        <translation>原点から遠すぎます</translation>
    </message>
    <message>
        <source>That is too little to draw</source>
        <translation>小さすぎて作図できません</translation>
    </message>
    <message>
        <source>That needs {} of {}, and only {} is free here</source>
        <translation>{1} に {0} が必要ですが、ここには {2} しか空きがありません</translation>
    </message>
    <message>
        <source>That object is no longer there</source>
        <translation>そのオブジェクトはもうありません</translation>
    </message>
    <message>
        <source>That the hard roller must reach, from the crest</source>
        <translation>難行車が到達すべき位置（頂部から）</translation>
    </message>
    <message>
        <source>That this computer took for each simulated second</source>
        <translation>シミュレーション 1 秒あたりに、このコンピューターでかかった時間</translation>
    </message>
    <message>
        <source>That wagon is the first already</source>
        <translation>その貨車はすでに先頭です</translation>
    </message>
    <message>
        <source>That wagon is the last already</source>
        <translation>その貨車はすでに最後です</translation>
    </message>
    <message>
        <source>The attribution</source>
        <translation>出典表示</translation>
    </message>
    <message>
        <source>The branch follows the profile of the track that it leaves. Editing its own profile ends this</source>
        <translation>分岐線は、分岐元の線路の縦断に従います。分岐線の縦断を編集すると解除されます</translation>
    </message>
    <message>
        <source>The cells would be {:.0f} times as long as they are wide, and the limit is {}; use more points on the long side or fewer on the short one</source>
        <translation>格子の縦横比が {:.0f} 倍になります。上限は {} です。長辺の点を増やすか、短辺の点を減らしてください</translation>
    </message>
    <message>
        <source>The chainage shown at the track&apos;s start</source>
        <translation>線路の始点に表示するキロ程</translation>
    </message>
    <message>
        <source>The cloth is no longer in the scene</source>
        <translation>その布はもうシーンにありません</translation>
    </message>
    <message>
        <source>The coefficient for air that meets it square on</source>
        <translation>正面から風を受けるときの抗力係数</translation>
    </message>
    <message>
        <source>The corner would lie inside the curve next to it</source>
        <translation>頂点が隣の曲線の中に入ってしまいます</translation>
    </message>
    <message>
        <source>The crest is {:.2f} m too low for the hard roller to get {:.0f} m into {}</source>
        <translation>難行車が {2} に {1:.0f} m 進入するには、頂部が {0:.2f} m 低すぎます</translation>
    </message>
    <message>
        <source>The crest lies {} before {} and {:.2f} m above it, so that the hard roller gets {} into {}.</source>
        <translation>頂部は {1} の {0} 手前、{2:.2f} m 上にあり、難行車は {4} に {3} 進入します。</translation>
    </message>
    <message>
        <source>The crest&apos;s height less that which the hard roller needs</source>
        <translation>ハンプ高さから難行車の所要高さを引いた値</translation>
    </message>
    <message>
        <source>The curve or end next to this corner leaves it no room: move or delete a corner</source>
        <translation>隣の曲線か端のため、この頂点には余地がありません。頂点を移動するか削除してください</translation>
    </message>
    <message>
        <source>The distance must be more than 0</source>
        <translation>距離は 0 より大きくしてください</translation>
    </message>
    <message>
        <source>The drag area</source>
        <translation>抗力面積</translation>
    </message>
    <message>
        <source>The easy roller</source>
        <translation>易行車</translation>
    </message>
    <message>
        <source>The energy head that the retarder takes from it</source>
        <translation>カーリターダが吸収するエネルギー高</translation>
    </message>
    <message>
        <source>The fall after the ramp</source>
        <translation>加速勾配に続く下り勾配</translation>
    </message>
    <message>
        <source>The file of &quot;{}&quot; is missing, so no cloth can be laid on it</source>
        <translation>「{}」のファイルが見つからないため、布を掛けられません</translation>
    </message>
    <message>
        <source>The file of {} is missing; relink it first</source>
        <translation>{} のファイルが見つかりません。先に再リンクしてください</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>最初のもの</translation>
    </message>
    <message>
        <source>The first standing vehicle or the track&apos;s end, from the crest</source>
        <translation>頂部から、最初の停留車両か線路の端まで</translation>
    </message>
    <message>
        <source>The floors cover {:.0f} m², and the limit is {:.0f}</source>
        <translation>床面積が {:.0f} m² あります。上限は {:.0f} です</translation>
    </message>
    <message>
        <source>The group of those who get off</source>
        <translation>降車する人のグループ</translation>
    </message>
    <message>
        <source>The hard roller</source>
        <translation>難行車</translation>
    </message>
    <message>
        <source>The head wind</source>
        <translation>向かい風</translation>
    </message>
    <message>
        <source>The humping speed comes down to {}, to leave time at the switches.</source>
        <translation>分岐器での時隔を確保するため、押上速度を {} に下げます。</translation>
    </message>
    <message>
        <source>The least gap to what it lies on</source>
        <translation>下にあるものとの最小の隙間</translation>
    </message>
    <message>
        <source>The least radius allowed for a slip road is {}</source>
        <translation>スリップ線の最小半径は {} です</translation>
    </message>
    <message>
        <source>The least radius allowed in a siding is {}</source>
        <translation>側線の最小半径は {} です</translation>
    </message>
    <message>
        <source>The least speed in a jam</source>
        <translation>混雑時の最低速度</translation>
    </message>
    <message>
        <source>The least track spacing allowed is {}</source>
        <translation>最小線路中心間隔は {} です</translation>
    </message>
    <message>
        <source>The levels are a guess and no survey. Rules on levels apply once this is cleared</source>
        <translation>標高は測量値ではなく推定値です。これを外すと、標高の基準が適用されます</translation>
    </message>
    <message>
        <source>The levels of these ends are too far apart. {}</source>
        <translation>これらの端は標高差が大きすぎます。{}</translation>
    </message>
    <message>
        <source>The line that keeps the profile&apos;s level where the track is canted</source>
        <translation>カント区間で縦断の標高を保つ線</translation>
    </message>
    <message>
        <source>The load is no longer in the scene</source>
        <translation>その積荷はもうシーンにありません</translation>
    </message>
    <message>
        <source>The loads on {} weigh {}, and type {} carries at most {}</source>
        <translation>{} の積荷は {} ですが、形式 {} の荷重は {} までです</translation>
    </message>
    <message>
        <source>The mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>The master retarder is {} long, and each sorting track has one of {}.</source>
        <translation>主カーリターダの長さは {} で、各仕訳線には {} のものを置きます。</translation>
    </message>
    <message>
        <source>The mean on the level, with nobody in the way</source>
        <translation>平坦で妨げがないときの平均値</translation>
    </message>
    <message>
        <source>The mesh is no longer in the scene</source>
        <translation>そのメッシュはもうシーンにありません</translation>
    </message>
    <message>
        <source>The mesh {} was not checked, as {} has no triangles; relink it</source>
        <translation>メッシュ {} は、{} に三角形がないため確認していません。再リンクしてください</translation>
    </message>
    <message>
        <source>The mesh {} was not checked, as {} is missing or cannot be read; relink it</source>
        <translation>メッシュ {} は、{} が見つからないか読めないため確認していません。再リンクしてください</translation>
    </message>
    <message>
        <source>The meshes that it carries, on top of its load</source>
        <translation>積載量とは別に載せているメッシュの質量</translation>
    </message>
    <message>
        <source>The middle of {} must stay over {}: within {} along it and {} across</source>
        <translation>{} の中心は {} の上（前後 {}、左右 {} 以内）に置いてください</translation>
    </message>
    <message>
        <source>The mirror image is there already</source>
        <translation>鏡像はすでにあります</translation>
    </message>
    <message>
        <source>The most energy head</source>
        <translation>吸収できる最大のエネルギー高</translation>
    </message>
    <message>
        <source>The most energy head that a metre of it takes from a wagon</source>
        <translation>1 m あたりに貨車から吸収できる最大のエネルギー高</translation>
    </message>
    <message>
        <source>The most energy head that it takes from a wagon</source>
        <translation>貨車から吸収できる最大のエネルギー高</translation>
    </message>
    <message>
        <source>The most that a sphere may stick out</source>
        <translation>球がはみ出してよい最大量</translation>
    </message>
    <message>
        <source>The number of axles</source>
        <translation>軸数</translation>
    </message>
    <message>
        <source>The octree is a plain baseline to compare with</source>
        <translation>八分木は比較用の単純な基準手法です</translation>
    </message>
    <message>
        <source>The one on show, which tools draw on</source>
        <translation>表示中の階。ツールはこの階に作図します</translation>
    </message>
    <message>
        <source>The one person arrived at {} s.</source>
        <translation>1 人が {} s に到着しました。</translation>
    </message>
    <message>
        <source>The platform model has no relation of speed to density, so its times give no capacities; use headway for those.</source>
        <translation>ホームモデルには速度と密度の関係がないため、その時間から処理能力は求められません。ヘッドウェイモデルを使ってください。</translation>
    </message>
    <message>
        <source>The point must lie between its neighbours, at {} and {}</source>
        <translation>点は両隣（{} と {}）の間に置いてください</translation>
    </message>
    <message>
        <source>The points of a loading gauge must run from the bottom up</source>
        <translation>車両限界の点は下から上の順にしてください</translation>
    </message>
    <message>
        <source>The profiles are fitted at 0.05 s</source>
        <translation>プロファイルは 0.05 s で較正されています</translation>
    </message>
    <message>
        <source>The pull on a metre&apos;s width that would double its length</source>
        <translation>幅 1 m の長さを 2 倍にする引張力</translation>
    </message>
    <message>
        <source>The rails were not checked, as the body mesh of {} rests on them outside its bogies</source>
        <translation>{} の車体メッシュが台車の外でレールに接しているため、レールは確認していません</translation>
    </message>
    <message>
        <source>The ramp falls at {} and the brake grade at {}. From there the track falls at {} as far as the nearest track retarder, and at {} to the ends of the {} sorting tracks.</source>
        <translation>加速勾配は {0}、制動勾配は {1} です。そこから最寄りの仕訳線カーリターダまでは {2}、{4} 本の仕訳線の終端までは {3} で下ります。</translation>
    </message>
    <message>
        <source>The rate at which all motion dies away</source>
        <translation>すべての動きが減衰する速さ</translation>
    </message>
    <message>
        <source>The resistance</source>
        <translation>走行抵抗</translation>
    </message>
    <message>
        <source>The root cannot be deleted; delete the whole fit instead</source>
        <translation>ルートは削除できません。フィット全体を削除してください</translation>
    </message>
    <message>
        <source>The route&apos;s vehicle or one of its tracks is no longer in the scene</source>
        <translation>経路の車両か線路が、もうシーンにありません</translation>
    </message>
    <message>
        <source>The same seed gives the same run</source>
        <translation>同じシードなら同じ結果になります</translation>
    </message>
    <message>
        <source>The scene has no locomotive</source>
        <translation>シーンに機関車がありません</translation>
    </message>
    <message>
        <source>The scene has no points</source>
        <translation>シーンに転てつ器がありません</translation>
    </message>
    <message>
        <source>The scene has no vehicle</source>
        <translation>シーンに車両がありません</translation>
    </message>
    <message>
        <source>The scenery is no longer in the scene</source>
        <translation>その地物はもうシーンにありません</translation>
    </message>
    <message>
        <source>The scenery or its mesh is no longer in the scene</source>
        <translation>その地物かメッシュは、もうシーンにありません</translation>
    </message>
    <message>
        <source>The second turnout</source>
        <translation>2 基目の分岐器</translation>
    </message>
    <message>
        <source>The share of its speed with which it rebounds</source>
        <translation>跳ね返るときの速度の比</translation>
    </message>
    <message>
        <source>The side of the branch, seen from the toe</source>
        <translation>前端から見た分岐線の側</translation>
    </message>
    <message>
        <source>The side to which the ladder leads</source>
        <translation>はしご線が延びる側</translation>
    </message>
    <message>
        <source>The sides on which a curve joins the two tracks, seen along the first</source>
        <translation>2 本の線路を曲線でつなぐ側（第 1 線路に沿って見たとき）</translation>
    </message>
    <message>
        <source>The speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The speed at which it meets the first vehicle or the track&apos;s end</source>
        <translation>最初の車両か線路の端に達するときの速度</translation>
    </message>
    <message>
        <source>The standard deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>開始位置</translation>
    </message>
    <message>
        <source>The steep fall after the crest</source>
        <translation>頂部に続く急な下り勾配</translation>
    </message>
    <message>
        <source>The steepest slope that it stays on, as rise over run</source>
        <translation>滑らずにとどまれる最大の傾き（高さ ÷ 水平距離）</translation>
    </message>
    <message>
        <source>The step must be from {} to {} s, not {} s</source>
        <translation>刻みは {} から {} s までです。{} s にはできません</translation>
    </message>
    <message>
        <source>The tolerance</source>
        <translation>許容差</translation>
    </message>
    <message>
        <source>The track cannot turn back to there in one curve: add a corner on the way</source>
        <translation>1 つの曲線ではそこまで戻れません。途中に頂点を追加してください</translation>
    </message>
    <message>
        <source>The track would turn by {} at one corner; the most is {}</source>
        <translation>1 つの頂点での交角が {} になります。最大値は {} です</translation>
    </message>
    <message>
        <source>The tracks are too short for their turnouts and curves: add {} to their length</source>
        <translation>分岐器と曲線に対して線路が短すぎます。{} 長くしてください</translation>
    </message>
    <message>
        <source>The tracks of {} cannot be bent for another type or hand here</source>
        <translation>ここでは、{} の線路を別の形式や開き方向に合わせて曲げられません</translation>
    </message>
    <message>
        <source>The train&apos;s middle from the platform&apos;s, towards the track&apos;s end</source>
        <translation>ホーム中央から列車中央までの距離（線路の終点方が正）</translation>
    </message>
    <message>
        <source>The two points must lie apart</source>
        <translation>2 点は離してください</translation>
    </message>
    <message>
        <source>The type&apos;s own</source>
        <translation>形式の標準</translation>
    </message>
    <message>
        <source>The value for &quot;{}&quot;</source>
        <translation>「{}」の値</translation>
    </message>
    <message>
        <source>The vehicle is no longer in the scene</source>
        <translation>その車両はもうシーンにありません</translation>
    </message>
    <message>
        <source>The vehicle or the mesh is no longer in the scene</source>
        <translation>その車両かメッシュは、もうシーンにありません</translation>
    </message>
    <message>
        <source>The vehicle sets off rear first</source>
        <translation>車両は後位を先頭にして出発します</translation>
    </message>
    <message>
        <source>The vehicles on {} would no longer fit: move or remove some first</source>
        <translation>{} の車両が収まらなくなります。先に移動するか削除してください</translation>
    </message>
    <message>
        <source>The widest curve between these ends has a radius of {}; the least allowed for {} track is {}</source>
        <translation>これらの端の間に入る曲線は最大で半径 {} です。{}の最小値は {} です</translation>
    </message>
    <message>
        <source>The widest of those</source>
        <translation>そのうちの最大値</translation>
    </message>
    <message>
        <source>There are no spheres yet: fit some first</source>
        <translation>球がまだありません。先にフィットしてください</translation>
    </message>
    <message>
        <source>There are {:.0f} {}, and the limit is {:.0f}</source>
        <translation>{1}が {0:.0f} あります。上限は {2:.0f} です</translation>
    </message>
    <message>
        <source>There is a floor under what it lies on</source>
        <translation>布を掛けるものの下に床を置きます</translation>
    </message>
    <message>
        <source>There is no other track on this side</source>
        <translation>こちら側にはほかの線路がありません</translation>
    </message>
    <message>
        <source>There is no picture or underlay</source>
        <translation>画像も下図もありません</translation>
    </message>
    <message>
        <source>There is no platform there</source>
        <translation>そこにホームはありません</translation>
    </message>
    <message>
        <source>There is no room for a curve here: go further ahead</source>
        <translation>ここには曲線を入れる余地がありません。もっと先へ進めてください</translation>
    </message>
    <message>
        <source>There is no room for a curve of radius {} here: move the corners further apart</source>
        <translation>ここには半径 {} の曲線を入れる余地がありません。頂点の間隔を広げてください</translation>
    </message>
    <message>
        <source>There is no room to reach that gradient from the turnout&apos;s</source>
        <translation>分岐器の勾配からその勾配へ移る余地がありません</translation>
    </message>
    <message>
        <source>There is no such route.</source>
        <translation>そのような経路はありません。</translation>
    </message>
    <message>
        <source>There is no traced track to fit</source>
        <translation>当てはめるトレース線路がありません</translation>
    </message>
    <message>
        <source>There is no track there</source>
        <translation>そこに線路はありません</translation>
    </message>
    <message>
        <source>There is no track to paste onto</source>
        <translation>貼り付け先の線路がありません</translation>
    </message>
    <message>
        <source>There is no vehicle there</source>
        <translation>そこに車両はありません</translation>
    </message>
    <message>
        <source>There is no {} &quot;{}&quot; to paste onto; copy that too</source>
        <translation>貼り付け先の{}「{}」がありません。それもコピーしてください</translation>
    </message>
    <message>
        <source>There is nothing to drive. Drag a locomotive from the Library onto a track first</source>
        <translation>運転できるものがありません。先にライブラリから機関車を線路へドラッグしてください</translation>
    </message>
    <message>
        <source>These ends face away from each other: draw the track between them by its corners</source>
        <translation>これらの端は互いに反対を向いています。頂点を指定して間の線路を描いてください</translation>
    </message>
    <message>
        <source>These ends touch at different headings or levels: shorten one, to leave room for a curve</source>
        <translation>これらの端は、方向か標高が異なったまま接しています。一方を短くして、曲線の余地を作ってください</translation>
    </message>
    <message>
        <source>These tracks cross too steeply for slip roads of radius {}</source>
        <translation>交差角が大きすぎて、半径 {} のスリップ線は入りません</translation>
    </message>
    <message>
        <source>They replace the retarder that was there.</source>
        <translation>既存のカーリターダと置き換えます。</translation>
    </message>
    <message>
        <source>They replace the {} retarders that were there.</source>
        <translation>既存のカーリターダ {} 基と置き換えます。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>This corner turns too little for such transitions: the longest that fit are {}</source>
        <translation>この頂点の交角では、その緩和曲線は入りません。収まる最大の長さは {} です</translation>
    </message>
    <message>
        <source>This end is held by its joint or turnout</source>
        <translation>この端は接続点か分岐器で固定されています</translation>
    </message>
    <message>
        <source>This end of {} is already connected</source>
        <translation>{} のこの端は接続済みです</translation>
    </message>
    <message>
        <source>This fit is only for comparing: choose it under Meshes to edit it</source>
        <translation>このフィットは比較用です。編集するには「メッシュ」で選んでください</translation>
    </message>
    <message>
        <source>This is a replay. Choose Take over to drive on from here</source>
        <translation>再生中です。ここから運転するには「運転を引き継ぐ」を選んでください</translation>
    </message>
    <message>
        <source>This is one run; another seed gives other figures.</source>
        <translation>これは 1 回の実行の結果です。シードを変えると値も変わります。</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>今回の実行</translation>
    </message>
    <message>
        <source>This would damage the scene, so it was not done: {}</source>
        <translation>シーンが壊れるため、実行しませんでした: {}</translation>
    </message>
    <message>
        <source>Throat gradient</source>
        <translation>分岐部の勾配</translation>
    </message>
    <message>
        <source>Tie down</source>
        <translation>ロープ掛け</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>タイト</translation>
    </message>
    <message>
        <source>Tight plan radius</source>
        <translation>急曲線とみなす半径</translation>
    </message>
    <message>
        <source>Tighter reverse curves need a straight between them</source>
        <translation>これより急な反向曲線の間には直線が必要です</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Time at level {}</source>
        <translation>水準 {} の時間</translation>
    </message>
    <message>
        <source>Time gap</source>
        <translation>時間間隔</translation>
    </message>
    <message>
        <source>Time spent by all (s)</source>
        <translation>延べ時間 (s)</translation>
    </message>
    <message>
        <source>Time spent queueing by all</source>
        <translation>延べ待ち時間</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>時間刻み</translation>
    </message>
    <message>
        <source>Time to clear the platform</source>
        <translation>ホーム排出時間</translation>
    </message>
    <message>
        <source>Time to get off and on</source>
        <translation>乗降時間</translation>
    </message>
    <message>
        <source>Time to spare where the two part, on the worst pair of routes. It is blocked if the first wagon stops before it is clear</source>
        <translation>最も不利な進路の組で、2 両が分かれる位置での余裕時間。先行車が抜ける前に止まる場合は「支障」です</translation>
    </message>
    <message>
        <source>Times the mesh&apos;s own size</source>
        <translation>メッシュ自体の寸法に対する倍率</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>表題</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>To</source>
        <comment>storey</comment>
        <translation>行き先</translation>
    </message>
    <message>
        <source>To keep from stretching, so fine a grid would need {:.0f} substeps in each 1/60 s, and the limit is {}; use fewer points or a larger sheet</source>
        <translation>これほど細かい格子で伸びを抑えるには、1/60 s ごとに {:.0f} 回のサブステップが必要です。上限は {} です。点を減らすか、シートを大きくしてください</translation>
    </message>
    <message>
        <source>To stay stable, Euler&apos;s integrator would need {:.0f} substeps in each 1/60 s, and the limit is {}; use XPBD, fewer points or a softer material</source>
        <translation>オイラー法を安定させるには、1/60 s ごとに {:.0f} 回のサブステップが必要です。上限は {} です。XPBD を使うか、点を減らすか、柔らかい材質にしてください</translation>
    </message>
    <message>
        <source>To the left of the wagon&apos;s middle</source>
        <translation>貨車の中心から左へ</translation>
    </message>
    <message>
        <source>To the sorting tracks</source>
        <translation>仕訳線へ</translation>
    </message>
    <message>
        <source>To track</source>
        <translation>仕訳先</translation>
    </message>
    <message>
        <source>Toe at</source>
        <translation>前端位置</translation>
    </message>
    <message>
        <source>Toe to intersection</source>
        <translation>前端から交点</translation>
    </message>
    <message>
        <source>Too fast</source>
        <translation>速度超過</translation>
    </message>
    <message>
        <source>Towards the track&apos;s end</source>
        <translation>線路の終点方へ</translation>
    </message>
    <message>
        <source>Towards the track&apos;s start</source>
        <translation>線路の始点方へ</translation>
    </message>
    <message>
        <source>Traced</source>
        <translation>トレース</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>線路</translation>
    </message>
    <message>
        <source>Track 1</source>
        <translation>線路 1</translation>
    </message>
    <message>
        <source>Track length</source>
        <translation>線路延長</translation>
    </message>
    <message>
        <source>Track {}</source>
        <translation>線路 {}</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>線数</translation>
    </message>
    <message>
        <source>Tracks must lie more than {} apart for vehicles to pass</source>
        <translation>車両がすれ違うには、線路間隔を {} より広くしてください</translation>
    </message>
    <message>
        <source>Tractive effort</source>
        <translation>引張力</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>列車</translation>
    </message>
    <message>
        <source>Train 1</source>
        <translation>列車 1</translation>
    </message>
    <message>
        <source>Train brake</source>
        <translation>貫通ブレーキ</translation>
    </message>
    <message>
        <source>Train length</source>
        <translation>列車長</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>列車</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>緩和曲線長</translation>
    </message>
    <message>
        <source>Transition shape</source>
        <translation>緩和曲線の形状</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>ツリー</translation>
    </message>
    <message>
        <source>Tree 1</source>
        <translation>ツリー 1</translation>
    </message>
    <message>
        <source>Tree level</source>
        <translation>ツリーのレベル</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形の数</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転角</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>curve</comment>
        <translation>交角</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>逆向き</translation>
    </message>
    <message>
        <source>Turned by</source>
        <translation>回転角</translation>
    </message>
    <message>
        <source>Turnout</source>
        <translation>分岐器</translation>
    </message>
    <message>
        <source>Turnout 1</source>
        <translation>分岐器 1</translation>
    </message>
    <message>
        <source>Turnout on {}</source>
        <translation>{} の分岐器</translation>
    </message>
    <message>
        <source>Turnouts</source>
        <translation>分岐器</translation>
    </message>
    <message>
        <source>Turnouts in vertical curves</source>
        <translation>縦曲線中の分岐器を許可</translation>
    </message>
    <message>
        <source>Turnouts included</source>
        <translation>分岐器を含む</translation>
    </message>
    <message>
        <source>Two corners of the track would lie on each other</source>
        <translation>線路の 2 つの頂点が重なってしまいます</translation>
    </message>
    <message>
        <source>Two wagons that part at {} are {:.2f} s too close together when humped at {}</source>
        <translation>押上速度 {2} では、{0} で分かれる 2 両の時隔が {1:.2f} s 不足します</translation>
    </message>
    <message>
        <source>Two, in line</source>
        <translation>両側（一直線）</translation>
    </message>
    <message>
        <source>Two, offset</source>
        <translation>両側（ずらす）</translation>
    </message>
    <message>
        <source>Two-axle open wagon</source>
        <translation>2 軸無蓋車</translation>
    </message>
    <message>
        <source>Two-axle van</source>
        <translation>2 軸有蓋車</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Type their true distance and press Enter. Tab leads on to their angle, and the first one&apos;s place.</source>
        <translation>実際の距離を入力して Enter を押します。Tab で角度と 1 点目の位置に移ります。</translation>
    </message>
    <message>
        <source>Uncouple</source>
        <translation>解放</translation>
    </message>
    <message>
        <source>Under fixed control</source>
        <translation>定速制御のときの値</translation>
    </message>
    <message>
        <source>Underlay</source>
        <translation>下図</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>米国</translation>
    </message>
    <message>
        <source>Unlock layer</source>
        <translation>レイヤーのロック解除</translation>
    </message>
    <message>
        <source>Unpin cloth</source>
        <translation>布の固定解除</translation>
    </message>
    <message>
        <source>Unpin sphere</source>
        <translation>球の固定解除</translation>
    </message>
    <message>
        <source>Unpin spheres</source>
        <translation>球の固定解除</translation>
    </message>
    <message>
        <source>Untie cloth</source>
        <translation>ロープ外し</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>終了時刻</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>上方向の軸</translation>
    </message>
    <message>
        <source>Up stairs</source>
        <translation>階段の上り</translation>
    </message>
    <message>
        <source>Up to the crest</source>
        <translation>頂部までの上り勾配</translation>
    </message>
    <message>
        <source>Up to {} at {:.0f}°</source>
        <translation>{} へ上り {:.0f}°</translation>
    </message>
    <message>
        <source>Upper floor</source>
        <translation>上階</translation>
    </message>
    <message>
        <source>Urgent</source>
        <translation>緊急</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>有効長</translation>
    </message>
    <message>
        <source>Usable length</source>
        <translation>有効長</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Van</source>
        <translation>有蓋車</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>比較案</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>車両</translation>
    </message>
    <message>
        <source>Vehicle on {}</source>
        <translation>{} の車両</translation>
    </message>
    <message>
        <source>Vehicle or points</source>
        <translation>車両・転てつ器</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>車両</translation>
    </message>
    <message>
        <source>Vehicles on it now</source>
        <translation>現在この線にある車両</translation>
    </message>
    <message>
        <source>Vertical curve overlaps the next</source>
        <translation>縦曲線が次の縦曲線と重なっています</translation>
    </message>
    <message>
        <source>Vertical curve runs past the track&apos;s end</source>
        <translation>縦曲線が線路の端を越えています</translation>
    </message>
    <message>
        <source>Vertical datum</source>
        <translation>標高基準</translation>
    </message>
    <message>
        <source>Vertical radii: European practice, approximate. Plan radius: EBO §6. Gradient: EBO §7.</source>
        <translation>縦曲線半径: 欧州の慣行、概略値。曲線半径: EBO §6。勾配: EBO §7。</translation>
    </message>
    <message>
        <source>Vertical radii: European practice, approximate. Plan radius: EU TSI.</source>
        <translation>縦曲線半径: 欧州の慣行、概略値。曲線半径: EU TSI。</translation>
    </message>
    <message>
        <source>Vertical radii: European practice, approximate. Plan radius: EU TSI. Gradient: EBO §7.</source>
        <translation>縦曲線半径: 欧州の慣行、概略値。曲線半径: EU TSI。勾配: EBO §7。</translation>
    </message>
    <message>
        <source>Vertical radii: European practice, approximate. Plan radius: as for sidings.</source>
        <translation>縦曲線半径: 欧州の慣行、概略値。曲線半径: 側線に同じ。</translation>
    </message>
    <message>
        <source>Vertical radii: German practice of the 1930s. Plan radius: as for sidings.</source>
        <translation>縦曲線半径: 1930 年代のドイツの慣行。曲線半径: 側線に同じ。</translation>
    </message>
    <message>
        <source>Vertical radii: Inada, Railway Engineering vol. 1, 1937, as reported second hand. Plan radius: EBO §6. Gradient: Japanese practice for freight lines.</source>
        <translation>縦曲線半径: Inada, Railway Engineering 第 1 巻（1937 年、孫引き）。曲線半径: EBO §6。勾配: 日本の貨物線の慣行。</translation>
    </message>
    <message>
        <source>Vertical radii: Inada, Railway Engineering vol. 1, 1937, as reported second hand. Plan radius: EU TSI.</source>
        <translation>縦曲線半径: Inada, Railway Engineering 第 1 巻（1937 年、孫引き）。曲線半径: EU TSI。</translation>
    </message>
    <message>
        <source>Vertical radii: Inada, Railway Engineering vol. 1, 1937, as reported second hand. Plan radius: EU TSI. Gradient: Japanese practice, approximate.</source>
        <translation>縦曲線半径: Inada, Railway Engineering 第 1 巻（1937 年、孫引き）。曲線半径: EU TSI。勾配: 日本の慣行、概略値。</translation>
    </message>
    <message>
        <source>Vertical radii: US Army TI 850-02, for spurs. Plan radius: EU TSI.</source>
        <translation>縦曲線半径: 米陸軍 TI 850-02（専用線）。曲線半径: EU TSI。</translation>
    </message>
    <message>
        <source>Vertical radii: US Army TI 850-02, for spurs. Plan radius: EU TSI. Gradient: EBO §7.</source>
        <translation>縦曲線半径: 米陸軍 TI 850-02（専用線）。曲線半径: EU TSI。勾配: EBO §7。</translation>
    </message>
    <message>
        <source>Vertical radii: US Army TI 850-02. Plan radius: EBO §6. Gradient: EBO §7.</source>
        <translation>縦曲線半径: 米陸軍 TI 850-02。曲線半径: EBO §6。勾配: EBO §7。</translation>
    </message>
    <message>
        <source>Vertical radii: present Japanese practice, approximate. Plan radius: EBO §6. Gradient: Japanese practice for freight lines.</source>
        <translation>縦曲線半径: 現在の日本の慣行、概略値。曲線半径: EBO §6。勾配: 日本の貨物線の慣行。</translation>
    </message>
    <message>
        <source>Vertical radii: present Japanese practice, approximate. Plan radius: EU TSI.</source>
        <translation>縦曲線半径: 現在の日本の慣行、概略値。曲線半径: EU TSI。</translation>
    </message>
    <message>
        <source>Vertical radii: present Japanese practice, approximate. Plan radius: EU TSI. Gradient: Japanese practice, approximate.</source>
        <translation>縦曲線半径: 現在の日本の慣行、概略値。曲線半径: EU TSI。勾配: 日本の慣行、概略値。</translation>
    </message>
    <message>
        <source>Vertical radius</source>
        <translation>縦曲線半径</translation>
    </message>
    <message>
        <source>View angle</source>
        <translation>視野角</translation>
    </message>
    <message>
        <source>View range</source>
        <translation>視野距離</translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation>貨車</translation>
    </message>
    <message>
        <source>Wagon {}</source>
        <translation>貨車 {}</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>両数</translation>
    </message>
    <message>
        <source>Wagons in a cut</source>
        <translation>1 カットの両数</translation>
    </message>
    <message>
        <source>Wagons of type {}</source>
        <translation>形式 {} の貨車での両数</translation>
    </message>
    <message>
        <source>Wagons roll</source>
        <translation>転走方向</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待ち時間</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>歩行</translation>
    </message>
    <message>
        <source>Walking model</source>
        <translation>歩行モデル</translation>
    </message>
    <message>
        <source>Walkway</source>
        <translation>通路</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Wall 1</source>
        <translation>壁 1</translation>
    </message>
    <message>
        <source>Wall repulsion</source>
        <translation>壁の反発</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>経由点</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>目付</translation>
    </message>
    <message>
        <source>West edge</source>
        <translation>西端</translation>
    </message>
    <message>
        <source>What 1 in the file stands for</source>
        <translation>ファイル内の 1 が表す長さ</translation>
    </message>
    <message>
        <source>What lies closer than this to the floor may stay uncovered</source>
        <translation>床からこの距離以内の部分は、被覆しなくてよいものとします</translation>
    </message>
    <message>
        <source>What lies closer than this to the floor may stay uncovered; 0 is 2 % of the mesh&apos;s diagonal</source>
        <translation>床からこの距離以内の部分は、被覆しなくてよいものとします。0 はメッシュの対角線の 2 % です</translation>
    </message>
    <message>
        <source>What retarders mean a wagon to meet the next at</source>
        <translation>カーリターダが目標とする、前の貨車に当たるときの速度</translation>
    </message>
    <message>
        <source>What the wagon could still take</source>
        <translation>貨車にあと積める質量</translation>
    </message>
    <message>
        <source>What this fix was for has been deleted</source>
        <translation>この修正の対象は削除されています</translation>
    </message>
    <message>
        <source>When the doors open</source>
        <translation>扉が開く時刻</translation>
    </message>
    <message>
        <source>When the doors open, from the run&apos;s start: h:mm:ss, or seconds</source>
        <translation>実行開始から扉が開くまでの時間（h:mm:ss または秒）</translation>
    </message>
    <message>
        <source>Where it points in 3D</source>
        <translation>3D で指す位置の標高</translation>
    </message>
    <message>
        <source>Where it stops, from the crest, if that is short of the first vehicle or the track&apos;s end</source>
        <translation>最初の車両か線路の端の手前で止まる場合の停止位置（頂部から）</translation>
    </message>
    <message>
        <source>Where the two gradients meet</source>
        <translation>2 つの勾配の交点の標高</translation>
    </message>
    <message>
        <source>Wherever it is found</source>
        <translation>自動検出</translation>
    </message>
    <message>
        <source>Which of Fruin&apos;s scales of service applies</source>
        <translation>適用する Fruin のサービス水準の基準</translation>
    </message>
    <message>
        <source>Which way along its track the turnout opens</source>
        <translation>線路に沿って分岐器が開く向き</translation>
    </message>
    <message>
        <source>While the train is on show, drag it to change where it stops. X reverses it.</source>
        <translation>列車の表示中は、ドラッグして停止位置を変えられます。X で向きを反転します。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風速</translation>
    </message>
    <message>
        <source>Wind towards</source>
        <translation>風の吹く向き</translation>
    </message>
    <message>
        <source>With 0 it has the usual one for its mass</source>
        <translation>0 なら質量に応じた標準値を使います</translation>
    </message>
    <message>
        <source>With 0 it has the usual one for its mass, and a random one in many runs</source>
        <translation>0 なら質量に応じた標準値を使い、反復試行ではランダムな値を使います</translation>
    </message>
    <message>
        <source>With 1 a spring does not swing at all</source>
        <translation>1 ではばねがまったく振動しません</translation>
    </message>
    <message>
        <source>With all that it carries</source>
        <translation>積荷をすべて含みます</translation>
    </message>
    <message>
        <source>With little it follows round shapes; with much it folds like paper</source>
        <translation>小さいと丸い形になじみ、大きいと紙のように折れます</translation>
    </message>
    <message>
        <source>With the legs of its turnouts</source>
        <translation>分岐器部分を含む</translation>
    </message>
    <message>
        <source>With two axles, the wheelbase</source>
        <translation>2 軸車では軸距</translation>
    </message>
    <message>
        <source>With two, the way out is in line with the way in, or offset so that a ladder&apos;s tracks are equally long</source>
        <translation>両側の場合、出口を入口と一直線にするか、はしご線の各線が同じ長さになるようにずらします</translation>
    </message>
    <message>
        <source>With which each cord is drawn in</source>
        <translation>各ロープを引く力</translation>
    </message>
    <message>
        <source>With {} turnouts and curves of radius {}, the tracks must lie at least {} apart</source>
        <translation>{} 分岐器と半径 {} の曲線では、線路間隔が {} 以上必要です</translation>
    </message>
    <message>
        <source>Within {}, the levels are those of {}: change them there</source>
        <translation>{} の範囲の標高は {} に従います。そちらで変更してください</translation>
    </message>
    <message>
        <source>Without the mesh there is no middle to mirror in</source>
        <translation>メッシュがないため、鏡像の基準となる中心がありません</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Worst gap</source>
        <translation>最大の隙間</translation>
    </message>
    <message>
        <source>Worst level</source>
        <translation>最低水準</translation>
    </message>
    <message>
        <source>Worst service</source>
        <translation>最低サービス水準</translation>
    </message>
    <message>
        <source>Yard 1</source>
        <translation>ヤード 1</translation>
    </message>
    <message>
        <source>Yard track</source>
        <translation>構内線</translation>
    </message>
    <message>
        <source>Yardwright {} · page {}</source>
        <translation>Yardwright {} · {} ページ</translation>
    </message>
    <message>
        <source>Your own type</source>
        <translation>独自の形式</translation>
    </message>
    <message>
        <source>a .sph file starts with its number of levels and its branching factor, such as &quot;4 8&quot;</source>
        <translation>.sph ファイルは「4 8」のように、レベル数と分岐数で始まります</translation>
    </message>
    <message>
        <source>a DOCTYPE is not accepted</source>
        <translation>DOCTYPE は使えません</translation>
    </message>
    <message>
        <source>a DXF drawing</source>
        <translation>DXF 図面</translation>
    </message>
    <message>
        <source>a DXF floor plan</source>
        <translation>DXF 平面図</translation>
    </message>
    <message>
        <source>a DXF underlay</source>
        <translation>DXF 下図</translation>
    </message>
    <message>
        <source>a PLY file starts with &quot;ply&quot;</source>
        <translation>PLY ファイルは &quot;ply&quot; で始まります</translation>
    </message>
    <message>
        <source>a WKT floor plan</source>
        <translation>WKT 平面図</translation>
    </message>
    <message>
        <source>a Yardwright scene</source>
        <translation>Yardwright のシーン</translation>
    </message>
    <message>
        <source>a cant ramp of the unknown kind &quot;{}&quot; is read as a straight one</source>
        <translation>不明な種類「{}」のカント逓減は、直線逓減として読みました</translation>
    </message>
    <message>
        <source>a cloth is written as .obj, .glb or .gltf</source>
        <translation>布は .obj、.glb、.gltf のいずれかで書き出します</translation>
    </message>
    <message>
        <source>a corner is not a finite number</source>
        <translation>頂点が有限の数値ではありません</translation>
    </message>
    <message>
        <source>a crowd scenario</source>
        <translation>群集シナリオ</translation>
    </message>
    <message>
        <source>a crowd scenario is in metres, and takes no unit, up axis or layers</source>
        <translation>群集シナリオの単位はメートルで、単位、上方向の軸、レイヤーは指定できません</translation>
    </message>
    <message>
        <source>a curve winds round more than 50 times</source>
        <translation>曲線が 50 周を超えて回っています</translation>
    </message>
    <message>
        <source>a database needs a file of its own, and cannot go to a pipe or a device</source>
        <translation>データベースには専用のファイルが必要で、パイプやデバイスには出力できません</translation>
    </message>
    <message>
        <source>a face has more than the limit of {} corners</source>
        <translation>面の頂点数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>a face names a vertex beyond the limit of {}</source>
        <translation>面が上限の {} を超える頂点を参照しています</translation>
    </message>
    <message>
        <source>a face names vertex 0, but they count from 1</source>
        <translation>面が頂点 0 を参照していますが、番号は 1 から始まります</translation>
    </message>
    <message>
        <source>a face names vertex {}, but only {} come before it</source>
        <translation>面が頂点 {} を参照していますが、その前には {} 個しかありません</translation>
    </message>
    <message>
        <source>a face names vertex {}, but the file has only {}</source>
        <translation>面が頂点 {} を参照していますが、ファイルには {} 個しかありません</translation>
    </message>
    <message>
        <source>a face names vertex {}, but they are whole numbers from 0</source>
        <translation>面が頂点 {} を参照していますが、番号は 0 以上の整数です</translation>
    </message>
    <message>
        <source>a face names {} {}, which the file lacks; such corners get none</source>
        <translation>面がファイルにない{} {} を参照しています。該当する頂点には設定しません</translation>
    </message>
    <message>
        <source>a face with fewer than three corners is left out</source>
        <translation>頂点が 3 個未満の面は除外しました</translation>
    </message>
    <message>
        <source>a facet must have three vertices</source>
        <translation>facet には頂点が 3 個必要です</translation>
    </message>
    <message>
        <source>a file that belongs to the mesh</source>
        <translation>メッシュに付属するファイル</translation>
    </message>
    <message>
        <source>a finite number is missing, so this line is left out</source>
        <translation>有限の数値がないため、この行は除外しました</translation>
    </message>
    <message>
        <source>a glTF file</source>
        <translation>glTF ファイル</translation>
    </message>
    <message>
        <source>a greatest cant of {} could be feet or inches; it is read as {}</source>
        <translation>最大カント {} はフィートともインチとも読めます。{} として読みました</translation>
    </message>
    <message>
        <source>a hole lies outside it</source>
        <translation>穴が外側にあります</translation>
    </message>
    <message>
        <source>a hump needs a fan of two sorting tracks or more, each with {} clear of fouling points</source>
        <translation>ハンプには、有効長 {} 以上の仕訳線が 2 本以上ある線群が必要です</translation>
    </message>
    <message>
        <source>a level may have from 1 to {} spheres, but level {} has {}</source>
        <translation>1 レベルの球は 1 個から {} 個までですが、レベル {} には {} 個あります</translation>
    </message>
    <message>
        <source>a level must be a list of spheres</source>
        <translation>レベルは球のリストにしてください</translation>
    </message>
    <message>
        <source>a line that encloses nothing was left out</source>
        <translation>何も囲まない線は除外しました</translation>
    </message>
    <message>
        <source>a link&apos;s name must be one line of UTF-8, of 1 to {} bytes</source>
        <translation>リンク名は 1 から {} バイトの、1 行の UTF-8 にしてください</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>a load of {} names no mesh</source>
        <translation>{} の積荷にメッシュの指定がありません</translation>
    </message>
    <message>
        <source>a map has no heights, so all levels are assumed, with the rails at 0 m</source>
        <translation>地図には高さがないため、標高はすべて仮定値で、レール面を 0 m としました</translation>
    </message>
    <message>
        <source>a map is read twice, so it must be a plain file</source>
        <translation>地図は 2 回読むため、通常のファイルである必要があります</translation>
    </message>
    <message>
        <source>a mesh</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>a mesh has either a &quot;file&quot; or a &quot;box&quot;</source>
        <translation>メッシュには &quot;file&quot; か &quot;box&quot; のどちらか一方を指定します</translation>
    </message>
    <message>
        <source>a normal</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>a pin holds column {} of row {}, but the cloth has {} columns and {} rows, counted from 0</source>
        <translation>固定点が {1} 行 {0} 列を指していますが、布は {3} 行 {2} 列です（0 から数えます）</translation>
    </message>
    <message>
        <source>a pin lies more than {} m from what the cloth is on</source>
        <translation>固定点が、布を掛ける対象から {} m より離れています</translation>
    </message>
    <message>
        <source>a plan element has no direction or an empty transition</source>
        <translation>平面要素に方向がないか、緩和曲線が空です</translation>
    </message>
    <message>
        <source>a plan holds at most {} steps</source>
        <translation>計画の手順は {} 個までです</translation>
    </message>
    <message>
        <source>a plan needs at least one element</source>
        <translation>平面線形には要素が 1 個以上必要です</translation>
    </message>
    <message>
        <source>a point of the shape lies more than {} m from what the cloth is on</source>
        <translation>形状の点が、布を掛ける対象から {} m より離れています</translation>
    </message>
    <message>
        <source>a profile needs at least two points</source>
        <translation>縦断には点が 2 個以上必要です</translation>
    </message>
    <message>
        <source>a profile of one point</source>
        <translation>縦断の点が 1 個しかない</translation>
    </message>
    <message>
        <source>a quotation mark that opens a cell of this row is never closed</source>
        <translation>この行のセルの引用符が閉じられていません</translation>
    </message>
    <message>
        <source>a sphere has a number that is {}</source>
        <translation>球の数値が不正です（{}）</translation>
    </message>
    <message>
        <source>a sphere has more than x, y, z, a radius and a weight</source>
        <translation>球に x、y、z、半径、重み以外の値があります</translation>
    </message>
    <message>
        <source>a sphere must be [x, y, z, radius, parent], with &quot;pinned&quot; after these if it is</source>
        <translation>球は [x, y, z, 半径, 親] とし、固定する場合は後ろに &quot;pinned&quot; を付けてください</translation>
    </message>
    <message>
        <source>a sphere of level {} needs a finite centre and a positive radius</source>
        <translation>レベル {} の球には、有限の中心と正の半径が必要です</translation>
    </message>
    <message>
        <source>a sphere tree may have {} levels below its root, not {}</source>
        <translation>球ツリーのルートより下のレベルは {} 個までです。{} 個にはできません</translation>
    </message>
    <message>
        <source>a sphere tree needs exactly one root</source>
        <translation>球ツリーにはルートがちょうど 1 個必要です</translation>
    </message>
    <message>
        <source>a sphere&apos;s radius must be more than 0, not {}</source>
        <translation>球の半径は 0 より大きくしてください（指定値 {}）</translation>
    </message>
    <message>
        <source>a step of {} m over {} gives more than the limit of {:.0f} points</source>
        <translation>{1} を {0} m 間隔にすると、上限の {2:.0f} 点を超えます</translation>
    </message>
    <message>
        <source>a study has from 1 to {} runs, not {}</source>
        <translation>検討の実行回数は 1 から {} までです（指定値 {}）</translation>
    </message>
    <message>
        <source>a texture coordinate</source>
        <translation>テクスチャ座標</translation>
    </message>
    <message>
        <source>a track needs a name</source>
        <translation>線路には名前が必要です</translation>
    </message>
    <message>
        <source>a turnout in a catalogue is plain or symmetrical</source>
        <translation>カタログの分岐器は片開きか両開きにしてください</translation>
    </message>
    <message>
        <source>a type needs a name</source>
        <translation>形式には名前が必要です</translation>
    </message>
    <message>
        <source>a vertex</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>a vertex has 5 numbers: after x, y and z may come a weight, or red, green and blue</source>
        <translation>頂点に数値が 5 個あります。x、y、z の後に置けるのは、重みか、赤・緑・青です</translation>
    </message>
    <message>
        <source>a vertex has a number that is {}</source>
        <translation>頂点の数値が不正です（{}）</translation>
    </message>
    <message>
        <source>a wall needs two points or more</source>
        <translation>壁には点が 2 個以上必要です</translation>
    </message>
    <message>
        <source>a world file has six numbers, and this one has more</source>
        <translation>ワールドファイルの数値は 6 個ですが、これにはそれより多くあります</translation>
    </message>
    <message>
        <source>a world file has six numbers, and this one has {}</source>
        <translation>ワールドファイルの数値は 6 個ですが、これには {} 個あります</translation>
    </message>
    <message>
        <source>a: of the view cone, behind personal space</source>
        <translation>a。視野の頂点をパーソナルスペースの後方へ下げる量</translation>
    </message>
    <message>
        <source>all tracks of {} but one must start at a turnout on another</source>
        <translation>{} の線路は、1 本を除いてほかの線路上の分岐器から始まる必要があります</translation>
    </message>
    <message>
        <source>an OBJ file</source>
        <translation>OBJ ファイル</translation>
    </message>
    <message>
        <source>an OBJ file cannot be named &quot;{}&quot;, which is the name of its materials</source>
        <translation>「{}」はマテリアルファイルの名前になるため、OBJ ファイルには付けられません</translation>
    </message>
    <message>
        <source>an element&apos;s count must be from 0 to the limit of {}</source>
        <translation>要素の個数は 0 から上限の {} までにしてください</translation>
    </message>
    <message>
        <source>an encoding is only for OBJ files, and was not used</source>
        <translation>文字コードは OBJ ファイル専用のため、使いませんでした</translation>
    </message>
    <message>
        <source>an encoding, a unit and an up axis are for mesh files; this file states its own</source>
        <translation>文字コード、単位、上方向の軸はメッシュファイル用です。このファイルは自身で指定しています</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>an octree cannot keep above a floor; use the tight method</source>
        <translation>八分木は床より上に保てません。タイト法を使ってください</translation>
    </message>
    <message>
        <source>an octree is always a tree of branch 8</source>
        <translation>八分木は常に分岐数 8 のツリーです</translation>
    </message>
    <message>
        <source>an open line became a wall</source>
        <translation>開いた線を壁にしました</translation>
    </message>
    <message>
        <source>an outline that is open at ({:.2f}, {:.2f}) was closed with an edge of {}</source>
        <translation>({:.2f}, {:.2f}) で開いていた輪郭を、{} の辺で閉じました</translation>
    </message>
    <message>
        <source>an underlay shows lines only, and leaves out {}</source>
        <translation>下図は線だけを表示します。除外したもの: {}</translation>
    </message>
    <message>
        <source>an underlay takes no up axis, and no roles for its layers</source>
        <translation>下図には、上方向の軸やレイヤーの役割は指定できません</translation>
    </message>
    <message>
        <source>an up axis is for mesh files; a floor plan is flat</source>
        <translation>上方向の軸はメッシュファイル用です。平面図には指定できません</translation>
    </message>
    <message>
        <source>and {} more</source>
        <translation>ほか {} 件</translation>
    </message>
    <message>
        <source>and {} more warnings</source>
        <translation>ほか {} 件の警告</translation>
    </message>
    <message>
        <source>another type is already named &quot;{}&quot;</source>
        <translation>「{}」という名前の形式はすでにあります</translation>
    </message>
    <message>
        <source>any of their exits</source>
        <translation>いずれかの出口</translation>
    </message>
    <message>
        <source>arrives at {:.2f} m/s</source>
        <translation>{:.2f} m/s で到達</translation>
    </message>
    <message>
        <source>as a binary STL file of {} triangles it should have {} bytes, but has {}</source>
        <translation>三角形 {} 個のバイナリ STL ファイルなら {} バイトのはずですが、{} バイトです</translation>
    </message>
    <message>
        <source>assumed {} between the rails, and ramps, where one track passes over another</source>
        <translation>線路の立体交差では、レール面の高低差 {} と取付勾配を仮定しました</translation>
    </message>
    <message>
        <source>at 1:{} on {} this takes more than the limit of {} sheets; choose a smaller scale, larger paper or fewer long sections</source>
        <translation>{1} に 1:{0} では、上限の {2} 枚を超えます。縮尺を小さくするか、用紙を大きくするか、縦断面図を減らしてください</translation>
    </message>
    <message>
        <source>beyond the limit of {:g}</source>
        <translation>上限の {:g} を超えています</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>支障</translation>
    </message>
    <message>
        <source>brackets are nested more than {} deep</source>
        <translation>括弧の入れ子が {} 段を超えています</translation>
    </message>
    <message>
        <source>branch {} and depth {} would put more than the limit of {} spheres on the last level</source>
        <translation>分岐数 {}、深さ {} では、最終レベルの球が上限の {} 個を超えます</translation>
    </message>
    <message>
        <source>buffer stop</source>
        <translation>車止め</translation>
    </message>
    <message>
        <source>buffer stops are left out</source>
        <translation>車止めは除外しました</translation>
    </message>
    <message>
        <source>c, in radii</source>
        <translation>c。身体半径に対する倍率</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>キャンセルしました</translation>
    </message>
    <message>
        <source>cannot be decoded: {}</source>
        <translation>デコードできません: {}</translation>
    </message>
    <message>
        <source>cannot be read: {:.300}</source>
        <translation>読み込めません: {:.300}</translation>
    </message>
    <message>
        <source>cannot be read: {}</source>
        <translation>読み込めません: {}</translation>
    </message>
    <message>
        <source>cannot be written: {}</source>
        <translation>書き込めません: {}</translation>
    </message>
    <message>
        <source>cant points</source>
        <translation>カントの点</translation>
    </message>
    <message>
        <source>chainage jumps</source>
        <translation>断鎖</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>線路区分</translation>
    </message>
    <message>
        <source>closing times must be in order and apart, from 0 to {} s; {} to {} s is not</source>
        <translation>閉鎖時間帯は 0 から {} s の範囲で、重ならないよう順に並べてください。{} から {} s は不正です</translation>
    </message>
    <message>
        <source>coordinates are converted to metres, whatever unit this coordinate system is defined in</source>
        <translation>この座標系の単位にかかわらず、座標はメートルに変換しました</translation>
    </message>
    <message>
        <source>corners in all shapes</source>
        <translation>全形状の頂点</translation>
    </message>
    <message>
        <source>curves that LandXML has no one element for are written as several clothoids or arcs</source>
        <translation>LandXML の 1 要素で表せない曲線は、複数のクロソイドや円弧として書き出しました</translation>
    </message>
    <message>
        <source>cuts</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>cuts {}</source>
        <translation>{} 支障</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>ダイヤモンドクロッシング</translation>
    </message>
    <message>
        <source>double slip</source>
        <translation>ダブルスリップ</translation>
    </message>
    <message>
        <source>east</source>
        <translation>東</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of {}</source>
        <translation>要素の入れ子が上限の {} 段を超えています</translation>
    </message>
    <message>
        <source>encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>end</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>ends that did not quite meet were joined: {} in all, at most {} apart</source>
        <translation>わずかに離れていた端をつなぎました（計 {} か所、最大 {}）</translation>
    </message>
    <message>
        <source>every number with the same decimal mark, and none for thousands</source>
        <translation>すべての数値で同じ小数点記号を使い、桁区切りは付けずに</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>falling chainage is left out: it is shown rising from this StaEquation</source>
        <translation>減少するキロ程は扱えないため、この StaEquation から増加するものとして表示します</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>下端</translation>
    </message>
    <message>
        <source>for the branch</source>
        <translation>分岐側</translation>
    </message>
    <message>
        <source>for the slip roads</source>
        <translation>スリップ側</translation>
    </message>
    <message>
        <source>gates</source>
        <translation>ゲート</translation>
    </message>
    <message>
        <source>gauge</source>
        <translation>軌間</translation>
    </message>
    <message>
        <source>glTF holds only PNG and JPEG</source>
        <translation>glTF に格納できるのは PNG と JPEG だけです</translation>
    </message>
    <message>
        <source>gradient</source>
        <translation>勾配</translation>
    </message>
    <message>
        <source>gradient point {} does not lie beyond the one before</source>
        <translation>勾配変更点 {} が前の点より先にありません</translation>
    </message>
    <message>
        <source>gradient points</source>
        <translation>勾配変更点</translation>
    </message>
    <message>
        <source>group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>guessed the side of the slip road, which the map does not give for single slips</source>
        <translation>地図にはシングルスリップの側の情報がないため、スリップ線の側を推定しました</translation>
    </message>
    <message>
        <source>hard coupling</source>
        <translation>激突</translation>
    </message>
    <message>
        <source>has a line that is longer than the limit of {} MB</source>
        <translation>上限の {} MB より長い行があります</translation>
    </message>
    <message>
        <source>head {} m</source>
        <translation>エネルギー高 {} m</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>方向角</translation>
    </message>
    <message>
        <source>here</source>
        <translation>ここ</translation>
    </message>
    <message>
        <source>hump-yard</source>
        <comment>example</comment>
        <translation>ハンプヤード</translation>
    </message>
    <message>
        <source>humps are marked but left level, as the map does not give their height</source>
        <translation>地図には高さがないため、ハンプは印だけ付けて水平のままにしました</translation>
    </message>
    <message>
        <source>id {} already belongs to the object on line {}</source>
        <translation>ID {} は {} 行目のオブジェクトがすでに使っています</translation>
    </message>
    <message>
        <source>id {} is above &quot;last_id&quot;</source>
        <translation>ID {} が &quot;last_id&quot; を超えています</translation>
    </message>
    <message>
        <source>if the file is not UTF-8, name its encoding</source>
        <translation>ファイルが UTF-8 でなければ、文字コードを指定してください</translation>
    </message>
    <message>
        <source>imo-08-counter-flow</source>
        <comment>example</comment>
        <translation>IMO 8 - 対向流</translation>
    </message>
    <message>
        <source>in a siding</source>
        <translation>側線</translation>
    </message>
    <message>
        <source>is already finished</source>
        <translation>すでに完了しています</translation>
    </message>
    <message>
        <source>is larger than the limit of {} MB</source>
        <translation>上限の {} MB を超えています</translation>
    </message>
    <message>
        <source>is not an ordinary file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>it arrives at {}, before the start at {}; after midnight, count on from 24:00</source>
        <translation>到着 {} が開始時刻 {} より前です。日付をまたぐ場合は 24:00 から続けて数えてください</translation>
    </message>
    <message>
        <source>it departs {} after it arrives, which is {}</source>
        <translation>発車が到着の {} 後になっていますが、{}</translation>
    </message>
    <message>
        <source>it does not end with &quot;endsolid&quot;, so it is cut short or is not an STL file</source>
        <translation>&quot;endsolid&quot; で終わっていません。途中で切れているか、STL ファイルではありません</translation>
    </message>
    <message>
        <source>it doubles back on itself</source>
        <translation>線形が折り返しています</translation>
    </message>
    <message>
        <source>it has fewer than three corners</source>
        <translation>頂点が 3 個未満です</translation>
    </message>
    <message>
        <source>it has fewer than three different corners</source>
        <translation>異なる頂点が 3 個未満です</translation>
    </message>
    <message>
        <source>it has no crowd scenario</source>
        <translation>群集シナリオがありません</translation>
    </message>
    <message>
        <source>it has no way tagged railway={}{}</source>
        <translation>railway={} のタグを持つウェイがありません{}</translation>
    </message>
    <message>
        <source>it has none of the nodes that its track names; in Overpass, add (._;&gt;;); before out</source>
        <translation>線路が参照するノードが 1 つもありません。Overpass では out の前に (._;&gt;;); を追加してください</translation>
    </message>
    <message>
        <source>it holds no pixels</source>
        <translation>ピクセルがありません</translation>
    </message>
    <message>
        <source>it holds only the lowest of the storeys {}</source>
        <translation>階 {} のうち、最も低い階だけを含みます</translation>
    </message>
    <message>
        <source>it is not plain text; if the file is not UTF-8, name its encoding</source>
        <translation>テキストとして読めません。ファイルが UTF-8 でなければ、文字コードを指定してください</translation>
    </message>
    <message>
        <source>it is not plain text; {}</source>
        <translation>テキストとして読めません。{}</translation>
    </message>
    <message>
        <source>it lies {:.0f} km from the rest of the scene; to work on it alone, undo this and open it</source>
        <translation>シーンのほかの部分から {:.0f} km 離れています。単独で作業するには、元に戻してから開いてください</translation>
    </message>
    <message>
        <source>it may belong to another mesh</source>
        <translation>別のメッシュのものかもしれません</translation>
    </message>
    <message>
        <source>it mirrors the picture, or gives its pixels no size; the fourth number is usually negative</source>
        <translation>画像が反転するか、ピクセルの大きさが 0 になります。4 番目の数値は通常は負です</translation>
    </message>
    <message>
        <source>it seems to be in degrees; project the picture to a grid in metres</source>
        <translation>度単位のようです。画像をメートル単位の座標系に投影してください</translation>
    </message>
    <message>
        <source>it seems to be in the other frame</source>
        <translation>もう一方の座標基準のようです</translation>
    </message>
    <message>
        <source>it shears the picture, which can only be scaled and turned</source>
        <translation>画像がせん断変形されます。できるのは拡大縮小と回転だけです</translation>
    </message>
    <message>
        <source>it was not placed in the yard: {}</source>
        <translation>ヤードには配置しませんでした: {}</translation>
    </message>
    <message>
        <source>it would need a curve of radius {} to keep within the tolerance</source>
        <translation>許容差に収めるには半径 {} の曲線が必要になります</translation>
    </message>
    <message>
        <source>its coordinates are EPSG {} and the scene&apos;s are EPSG {}; they were not converted</source>
        <translation>座標系は EPSG {} で、シーンは EPSG {} です。変換はしていません</translation>
    </message>
    <message>
        <source>its edges cross</source>
        <translation>辺が交差しています</translation>
    </message>
    <message>
        <source>its holes cut it in two</source>
        <translation>穴によって 2 つに分断されています</translation>
    </message>
    <message>
        <source>its levels leave about {:.0f} % of the mesh uncovered; {}</source>
        <translation>各レベルでメッシュの約 {:.0f} % が被覆されていません。{}</translation>
    </message>
    <message>
        <source>its mesh has no faces</source>
        <translation>メッシュに面がありません</translation>
    </message>
    <message>
        <source>its outline touches itself</source>
        <translation>輪郭が自身に接しています</translation>
    </message>
    <message>
        <source>its points are not in the scene</source>
        <translation>その転てつ器はシーンにありません</translation>
    </message>
    <message>
        <source>its railway has more than the limit of {} nodes; cut out the site, as with `osmium extract`</source>
        <translation>鉄道のノード数が上限の {} を超えています。`osmium extract` などで対象範囲を切り出してください</translation>
    </message>
    <message>
        <source>its railway reaches from longitude {:.3f} to {:.3f}, which is too wide for one map grid; cut out the site, as with `osmium extract`</source>
        <translation>鉄道が経度 {:.3f} から {:.3f} に及び、1 つの座標系には広すぎます。`osmium extract` などで対象範囲を切り出してください</translation>
    </message>
    <message>
        <source>its shapes have more corners than the limit of {}</source>
        <translation>形状の頂点数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>its unit has no length</source>
        <translation>単位の長さが 0 です</translation>
    </message>
    <message>
        <source>its vehicle is not in the scene</source>
        <translation>その車両はシーンにありません</translation>
    </message>
    <message>
        <source>its {}</source>
        <translation>{} </translation>
    </message>
    <message>
        <source>itself</source>
        <translation>この線路自身</translation>
    </message>
    <message>
        <source>joints between tracks are left out</source>
        <translation>線路間の接続点は除外しました</translation>
    </message>
    <message>
        <source>kinds of railway are for OpenStreetMap files</source>
        <translation>鉄道の種別は OpenStreetMap ファイル用です</translation>
    </message>
    <message>
        <source>layer {}: {}</source>
        <translation>レイヤー {}: {}</translation>
    </message>
    <message>
        <source>layers are for DXF files</source>
        <translation>レイヤーは DXF ファイル用です</translation>
    </message>
    <message>
        <source>layers are for DXF, and this is read as well-known text</source>
        <translation>レイヤーは DXF 用ですが、これは WKT として読まれます</translation>
    </message>
    <message>
        <source>left level where one track passes over another, as ramps would not fit or would lift a whole yard</source>
        <translation>取付勾配が収まらないかヤード全体が持ち上がるため、立体交差を水平のままにしました</translation>
    </message>
    <message>
        <source>left out buffer stops that stand on a junction</source>
        <translation>分岐点上の車止めは除外しました</translation>
    </message>
    <message>
        <source>left out crossings that have fewer than four legs</source>
        <translation>接続が 4 本未満の交差は除外しました</translation>
    </message>
    <message>
        <source>left out nodes that are off this track or of kinds that a scene lacks: {}</source>
        <translation>この線路上にないノードや、シーンにない種別のノードは除外しました: {}</translation>
    </message>
    <message>
        <source>left out platforms that serve none of this track</source>
        <translation>この線路に面していないホームは除外しました</translation>
    </message>
    <message>
        <source>left out retarders and crests that lie on no track</source>
        <translation>線路上にないカーリターダとハンプ頂部は除外しました</translation>
    </message>
    <message>
        <source>left out switches that have fewer than three legs</source>
        <translation>接続が 3 本未満の分岐器は除外しました</translation>
    </message>
    <message>
        <source>left out the few metres of track behind buffer stops</source>
        <translation>車止めの後ろの数メートルの線路は除外しました</translation>
    </message>
    <message>
        <source>left out the track to 1 node that the file lacks</source>
        <translation>ファイルにない 1 個のノードへの線路は除外しました</translation>
    </message>
    <message>
        <source>left out the track to {} nodes that the file lacks</source>
        <translation>ファイルにない {} 個のノードへの線路は除外しました</translation>
    </message>
    <message>
        <source>left out ways of other kinds: {}</source>
        <translation>ほかの種別のウェイは除外しました: {}</translation>
    </message>
    <message>
        <source>left out where it repeats other track</source>
        <translation>ほかの線路と重複する部分は除外しました</translation>
    </message>
    <message>
        <source>left out, for having fewer than two nodes</source>
        <translation>ノードが 2 個未満のため除外しました</translation>
    </message>
    <message>
        <source>left out, for want of a role: {}</source>
        <translation>役割がないため除外しました: {}</translation>
    </message>
    <message>
        <source>left unconnected where no switch can join the legs</source>
        <translation>分岐器でつなげない箇所は未接続のままにしました</translation>
    </message>
    <message>
        <source>left unconnected where track turns by more than 60°</source>
        <translation>線路が 60° を超えて折れる箇所は未接続のままにしました</translation>
    </message>
    <message>
        <source>level</source>
        <translation>標高</translation>
    </message>
    <message>
        <source>level {} has a gap that only pinned spheres could close; unpin one, or add a sphere</source>
        <translation>レベル {} には、固定した球でしか埋められない隙間があります。固定を解除するか、球を追加してください</translation>
    </message>
    <message>
        <source>level {} has more than the limit of {} spheres</source>
        <translation>レベル {} の球が上限の {} 個を超えています</translation>
    </message>
    <message>
        <source>level {} has no sphere with a radius above 0</source>
        <translation>レベル {} には、半径が 0 より大きい球がありません</translation>
    </message>
    <message>
        <source>level {} has no spheres, and is left out</source>
        <translation>レベル {} には球がないため、除外しました</translation>
    </message>
    <message>
        <source>level {} has pinned spheres, but the new fit ends at level {}</source>
        <translation>レベル {} に固定した球がありますが、新しいフィットはレベル {} までです</translation>
    </message>
    <message>
        <source>levels are read in {} and lengths in {}, as stated</source>
        <translation>記載どおり、標高は {}、長さは {} で読みました</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <translation>{} 行目: {}</translation>
    </message>
    <message>
        <source>lines and points are left out</source>
        <translation>線と点は除外しました</translation>
    </message>
    <message>
        <source>made plain diamonds of switches whose tracks cross at more than 30°</source>
        <translation>交差角が 30° を超える分岐器は、ダイヤモンドクロッシングにしました</translation>
    </message>
    <message>
        <source>made turnouts of slips that have only three legs</source>
        <translation>接続が 3 本だけのスリップスイッチは、分岐器にしました</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>metres from side to side of the floors</source>
        <translation>床の端から端までの距離 (m)</translation>
    </message>
    <message>
        <source>misrouted</source>
        <translation>異線進入</translation>
    </message>
    <message>
        <source>missing or malformed</source>
        <translation>欠落または書式の誤り</translation>
    </message>
    <message>
        <source>more follows the closing bracket; several polygons go in a MULTIPOLYGON</source>
        <translation>閉じ括弧の後に続きがあります。複数のポリゴンは MULTIPOLYGON に入れてください</translation>
    </message>
    <message>
        <source>no fit has the id {}</source>
        <translation>ID が {} のフィットはありません</translation>
    </message>
    <message>
        <source>no layer has the id {}</source>
        <translation>ID が {} のレイヤーはありません</translation>
    </message>
    <message>
        <source>no layer is known by its name; give a layer a role: there are {}</source>
        <translation>名前から役割が分かるレイヤーがありません。レイヤーに役割を指定してください。あるレイヤー: {}</translation>
    </message>
    <message>
        <source>no line has the heading {}; cells go between commas, semicolons or tabs</source>
        <translation>見出し {} のある行がありません。セルはコンマ、セミコロン、タブのいずれかで区切ります</translation>
    </message>
    <message>
        <source>no line has the headings {}; cells go between commas, semicolons or tabs</source>
        <translation>見出し {} のある行がありません。セルはコンマ、セミコロン、タブのいずれかで区切ります</translation>
    </message>
    <message>
        <source>no locomotive is being driven</source>
        <translation>運転中の機関車がありません</translation>
    </message>
    <message>
        <source>no material file defines {}</source>
        <translation>{} を定義しているマテリアルファイルがありません</translation>
    </message>
    <message>
        <source>no mesh, scenery or vehicle has the id {}</source>
        <translation>ID が {} のメッシュ、地物、車両はありません</translation>
    </message>
    <message>
        <source>no mishaps</source>
        <translation>異常なし</translation>
    </message>
    <message>
        <source>no profile</source>
        <translation>縦断がない</translation>
    </message>
    <message>
        <source>no sorting track lies beyond the crest on {}</source>
        <translation>{} の頂部の先に仕訳線がありません</translation>
    </message>
    <message>
        <source>no storey is named {}; choose from {}</source>
        <translation>{} という名前の階はありません。選べるもの: {}</translation>
    </message>
    <message>
        <source>no time to stop; give the times to the second</source>
        <translation>停車する時間がありません。時刻を秒まで指定してください</translation>
    </message>
    <message>
        <source>no track has the id {}</source>
        <translation>ID が {} の線路はありません</translation>
    </message>
    <message>
        <source>no track that is shown is named &quot;{}&quot;</source>
        <translation>表示中の線路に「{}」という名前のものはありません</translation>
    </message>
    <message>
        <source>no vehicle has the id {}</source>
        <translation>ID が {} の車両はありません</translation>
    </message>
    <message>
        <source>no vehicle of the scene is named {}, so it is taken for a visitor{}</source>
        <translation>シーンに {} という名前の車両がないため、外来車とみなしました{}</translation>
    </message>
    <message>
        <source>no world file places it, so a pixel stands for a metre until it is scaled</source>
        <translation>ワールドファイルがないため、縮尺を合わせるまでは 1 ピクセルを 1 m とします</translation>
    </message>
    <message>
        <source>no {} has the id {}</source>
        <translation>ID が {1} の{0}はありません</translation>
    </message>
    <message>
        <source>no {} is named {}; the scene has {:.300}</source>
        <translation>{1} という名前の{0}はありません。シーンにあるもの: {2:.300}</translation>
    </message>
    <message>
        <source>no {} is named {}; the types are {:.300}</source>
        <translation>{1} という名前の{0}はありません。ある形式: {2:.300}</translation>
    </message>
    <message>
        <source>node {}</source>
        <translation>ノード {}</translation>
    </message>
    <message>
        <source>node {} lies at latitude {}, longitude {}, which is off the globe</source>
        <translation>ノード {} の緯度 {}、経度 {} は地球上の位置ではありません</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>none of its track has two neighbouring nodes that are both in the file</source>
        <translation>隣り合う 2 つのノードが両方ともファイルにある線路がありません</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>normals</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>north</source>
        <translation>北</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>北東</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>北西</translation>
    </message>
    <message>
        <source>not a LandXML file: its root element is {}</source>
        <translation>LandXML ファイルではありません。ルート要素が {} です</translation>
    </message>
    <message>
        <source>not finite</source>
        <translation>有限ではありません</translation>
    </message>
    <message>
        <source>not its dwell</source>
        <translation>停車時分と一致しません</translation>
    </message>
    <message>
        <source>not saved, because it would be larger than the limit of {} MB</source>
        <translation>上限の {} MB を超えるため、保存しませんでした</translation>
    </message>
    <message>
        <source>not saved, because it would not open again: {}</source>
        <translation>再び開けなくなるため、保存しませんでした: {}</translation>
    </message>
    <message>
        <source>not valid JSON in UTF-8: there is a zero byte</source>
        <translation>UTF-8 の正しい JSON ではありません: ヌルバイトがあります</translation>
    </message>
    <message>
        <source>not valid JSON in UTF-8: {:.200}</source>
        <translation>UTF-8 の正しい JSON ではありません: {:.200}</translation>
    </message>
    <message>
        <source>not well-formed XML</source>
        <translation>整形式の XML ではありません</translation>
    </message>
    <message>
        <source>not {}: &quot;format&quot; is not &quot;{}&quot;</source>
        <translation>{}ではありません。&quot;format&quot; が &quot;{}&quot; になっていません</translation>
    </message>
    <message>
        <source>nothing comes within {}.</source>
        <translation>{} 以内に近づくものはありません。</translation>
    </message>
    <message>
        <source>nothing is drawn in its model space</source>
        <translation>モデル空間に何も描かれていません</translation>
    </message>
    <message>
        <source>nothing is drawn on a layer {}; there are {}</source>
        <translation>レイヤー {} には何も描かれていません。あるレイヤー: {}</translation>
    </message>
    <message>
        <source>nothing of the mesh lies above the floor and its gap</source>
        <translation>床とその隙間より上にメッシュがありません</translation>
    </message>
    <message>
        <source>on a hump</source>
        <translation>ハンプ</translation>
    </message>
    <message>
        <source>on a plan radius of {} or less</source>
        <translation>曲線半径 {} 以下の区間</translation>
    </message>
    <message>
        <source>on main track</source>
        <translation>本線</translation>
    </message>
    <message>
        <source>on standing track</source>
        <translation>留置線</translation>
    </message>
    <message>
        <source>one hole lies inside another</source>
        <translation>穴が別の穴の中にあります</translation>
    </message>
    <message>
        <source>one of its doors</source>
        <translation>扉の 1 つ</translation>
    </message>
    <message>
        <source>only the tight method can refit round pinned spheres</source>
        <translation>固定した球を残して再フィットできるのはタイト法だけです</translation>
    </message>
    <message>
        <source>or by</source>
        <translation>または</translation>
    </message>
    <message>
        <source>over</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>people</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>people/m²</source>
        <translation>人/m²</translation>
    </message>
    <message>
        <source>people/s</source>
        <translation>人/s</translation>
    </message>
    <message>
        <source>plan element {} starts {} from the end of the one before</source>
        <translation>平面要素 {} の始点が、前の要素の終点から {} 離れています</translation>
    </message>
    <message>
        <source>platform</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>platform-500</source>
        <comment>example</comment>
        <translation>ホーム 500</translation>
    </message>
    <message>
        <source>platforms are given an even width, an edge {} from their track and a height of {}</source>
        <translation>ホームは一定の幅とし、縁端距離を {}、高さを {} としました</translation>
    </message>
    <message>
        <source>point {} at ({:.2f}, {:.2f})</source>
        <translation>点 {} ({:.2f}, {:.2f})</translation>
    </message>
    <message>
        <source>position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>r, from the apex</source>
        <translation>r。視野の頂点からの距離</translation>
    </message>
    <message>
        <source>random traffic</source>
        <translation>ランダムな貨車</translation>
    </message>
    <message>
        <source>relation {}</source>
        <translation>リレーション {}</translation>
    </message>
    <message>
        <source>retarder</source>
        <translation>カーリターダ</translation>
    </message>
    <message>
        <source>retarders are taken to be {} long, as the map gives only their places</source>
        <translation>地図には位置しかないため、カーリターダの長さを {} としました</translation>
    </message>
    <message>
        <source>rimea-01-corridor</source>
        <comment>example</comment>
        <translation>RiMEA 1 - 廊下</translation>
    </message>
    <message>
        <source>rimea-02-stair-up</source>
        <comment>example</comment>
        <translation>RiMEA 2 - 階段の上り</translation>
    </message>
    <message>
        <source>rimea-03-stair-down</source>
        <comment>example</comment>
        <translation>RiMEA 3 - 階段の下り</translation>
    </message>
    <message>
        <source>rimea-04-speed-and-density</source>
        <comment>example</comment>
        <translation>RiMEA 4 - 速度と密度</translation>
    </message>
    <message>
        <source>rimea-05-delays</source>
        <comment>example</comment>
        <translation>RiMEA 5 - 歩き出しの遅れ</translation>
    </message>
    <message>
        <source>rimea-06-corner</source>
        <comment>example</comment>
        <translation>RiMEA 6 - 曲がり角</translation>
    </message>
    <message>
        <source>rimea-07-speeds-by-age</source>
        <comment>example</comment>
        <translation>RiMEA 7 - 年齢別の速度</translation>
    </message>
    <message>
        <source>rimea-08-three-storeys</source>
        <comment>example</comment>
        <translation>RiMEA 8 - 3 階建て</translation>
    </message>
    <message>
        <source>rimea-09-closing-exits</source>
        <comment>example</comment>
        <translation>RiMEA 9 - 出口の閉鎖</translation>
    </message>
    <message>
        <source>rimea-10-assigned-exits</source>
        <comment>example</comment>
        <translation>RiMEA 10 - 出口の割り当て</translation>
    </message>
    <message>
        <source>rimea-11-choice-of-exit</source>
        <comment>example</comment>
        <translation>RiMEA 11 - 出口の選択</translation>
    </message>
    <message>
        <source>rimea-12-two-bottlenecks</source>
        <comment>example</comment>
        <translation>RiMEA 12 - 2 つのボトルネック</translation>
    </message>
    <message>
        <source>rimea-13-jam-at-a-stair</source>
        <comment>example</comment>
        <translation>RiMEA 13 - 階段前の滞留</translation>
    </message>
    <message>
        <source>rimea-14-choice-of-route</source>
        <comment>example</comment>
        <translation>RiMEA 14 - 経路の選択</translation>
    </message>
    <message>
        <source>rimea-15-wide-corner</source>
        <comment>example</comment>
        <translation>RiMEA 15 - 広い曲がり角</translation>
    </message>
    <message>
        <source>rimea-16-single-file</source>
        <comment>example</comment>
        <translation>RiMEA 16 - 一列歩行</translation>
    </message>
    <message>
        <source>rotationPoint &quot;{}&quot; is left out; the cant turns about the low rail</source>
        <translation>rotationPoint「{}」は使いません。カントは内軌を中心に付けます</translation>
    </message>
    <message>
        <source>row {} of the cut list: its track is not in the scene</source>
        <translation>分解表の {} 行目: 線路がシーンにありません</translation>
    </message>
    <message>
        <source>row {} of the cut list: its wagon is no longer in the scene</source>
        <translation>分解表の {} 行目: 貨車がもうシーンにありません</translation>
    </message>
    <message>
        <source>row {} of the cut list: {} is in row {} already</source>
        <translation>分解表の {} 行目: {} はすでに {} 行目にあります</translation>
    </message>
    <message>
        <source>row {} of the cut list: {} is not one of the hump&apos;s sorting tracks</source>
        <translation>分解表の {} 行目: {} はこのハンプの仕訳線ではありません</translation>
    </message>
    <message>
        <source>runs into {} at {:.0f} m.</source>
        <translation>{1:.0f} m の位置で {0} に接触します。</translation>
    </message>
    <message>
        <source>saved by a newer Yardwright in format version {}; this one reads up to version {}</source>
        <translation>新しい Yardwright が形式バージョン {} で保存したものです。この版で読めるのはバージョン {} までです</translation>
    </message>
    <message>
        <source>shunting-sidings</source>
        <comment>example</comment>
        <translation>側線での入換</translation>
    </message>
    <message>
        <source>side collision</source>
        <translation>側面衝突</translation>
    </message>
    <message>
        <source>single slip</source>
        <translation>シングルスリップ</translation>
    </message>
    <message>
        <source>sleepers are left out, as there is more than {:g} km of track</source>
        <translation>線路が {:g} km を超えるため、まくらぎは除外しました</translation>
    </message>
    <message>
        <source>so far from its origin, this format&apos;s coordinates are read only to about {:.2g}; OBJ keeps every digit</source>
        <translation>原点から遠いため、この形式の座標は約 {:.2g} の精度でしか読めません。OBJ なら全桁を保持します</translation>
    </message>
    <message>
        <source>so small a protrusion would take more than the limit of {} spheres</source>
        <translation>はみ出し量が小さすぎて、球が上限の {} 個を超えます</translation>
    </message>
    <message>
        <source>sorting track</source>
        <translation>仕訳線</translation>
    </message>
    <message>
        <source>sorting-hump</source>
        <comment>example</comment>
        <translation>仕訳ハンプ</translation>
    </message>
    <message>
        <source>south</source>
        <translation>南</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>南東</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>南西</translation>
    </message>
    <message>
        <source>sphere {} of the {} of level {} needs x, y, z and a radius, but {}</source>
        <translation>レベル {2} の {1} 個中 {0} 個目の球には x、y、z、半径が必要ですが、{3}</translation>
    </message>
    <message>
        <source>staBack is {}, but the chainage at staInternal is {}; staInternal is used</source>
        <translation>staBack は {} ですが、staInternal でのキロ程は {} です。staInternal を使います</translation>
    </message>
    <message>
        <source>stalled</source>
        <translation>途中停止</translation>
    </message>
    <message>
        <source>start</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>step {} of the shunting plan: {}</source>
        <translation>入換計画の手順 {}: {}</translation>
    </message>
    <message>
        <source>stops after {:.0f} m</source>
        <translation>{:.0f} m で停止</translation>
    </message>
    <message>
        <source>stops {:.0f} m past {}</source>
        <translation>{1}の {0:.0f} m 先で停止</translation>
    </message>
    <message>
        <source>stops {:.0f} m short of {}</source>
        <translation>{1}の {0:.0f} m 手前で停止</translation>
    </message>
    <message>
        <source>storey</source>
        <translation>階</translation>
    </message>
    <message>
        <source>straight on</source>
        <translation>直進側</translation>
    </message>
    <message>
        <source>taken to be in metres, which makes it {:.0f} m long; if it is not, name its unit</source>
        <translation>メートル単位とみなしたため、長さは {:.0f} m です。違う場合は単位を指定してください</translation>
    </message>
    <message>
        <source>tarpaulin</source>
        <comment>example</comment>
        <translation>貨車シート</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>texture coordinate</source>
        <translation>テクスチャ座標</translation>
    </message>
    <message>
        <source>texture coordinates</source>
        <translation>テクスチャ座標</translation>
    </message>
    <message>
        <source>the PDF could not be drawn: {}</source>
        <translation>PDF を描画できませんでした: {}</translation>
    </message>
    <message>
        <source>the alignment is longer than the limit of {}</source>
        <translation>線形の延長が上限の {} を超えています</translation>
    </message>
    <message>
        <source>the block {} holds itself, or lies more than {} blocks deep</source>
        <translation>ブロック {} が自身を含むか、入れ子が {} 段を超えています</translation>
    </message>
    <message>
        <source>the bogie centres of &quot;{}&quot; must be less than its length of {}</source>
        <translation>「{}」の台車中心間距離は、長さ {} より小さくしてください</translation>
    </message>
    <message>
        <source>the branch of {} is shorter than the turnout</source>
        <translation>{} の分岐線が分岐器より短くなっています</translation>
    </message>
    <message>
        <source>the cant runs past an end of the alignment, and is cropped</source>
        <translation>カントが線形の端を越えているため、切り詰めました</translation>
    </message>
    <message>
        <source>the cell is empty</source>
        <translation>セルが空です</translation>
    </message>
    <message>
        <source>the classes of tracks other than main track are left out</source>
        <translation>本線以外の線路区分は除外しました</translation>
    </message>
    <message>
        <source>the closest line that meets its neighbours strays by {}</source>
        <translation>隣の線路につながる最も近い線形でも {} ずれます</translation>
    </message>
    <message>
        <source>the cloth &quot;{}&quot; has not been dropped yet, and is left out</source>
        <translation>布「{}」はまだ掛けられていないため、除外しました</translation>
    </message>
    <message>
        <source>the column {} is not known, and was left out</source>
        <translation>列 {} は不明なため、除外しました</translation>
    </message>
    <message>
        <source>the columns {} and {} mean the same; keep one</source>
        <translation>列 {} と {} は同じ意味です。一方だけにしてください</translation>
    </message>
    <message>
        <source>the coordinate system has no epsgCode, and its ogcWktCode or horizontalDatum is left out</source>
        <translation>座標系に epsgCode がなく、ogcWktCode や horizontalDatum は使いません</translation>
    </message>
    <message>
        <source>the coordinate system&apos;s rotationAngle is left out</source>
        <translation>座標系の rotationAngle は使いません</translation>
    </message>
    <message>
        <source>the cut list</source>
        <translation>分解表</translation>
    </message>
    <message>
        <source>the cut list is empty</source>
        <translation>分解表が空です</translation>
    </message>
    <message>
        <source>the drawing has more than the limit of {} points; save only the layers that are needed</source>
        <translation>図面の点の数が上限の {} を超えています。必要なレイヤーだけを保存してください</translation>
    </message>
    <message>
        <source>the drawing has no ENTITIES section</source>
        <translation>図面に ENTITIES セクションがありません</translation>
    </message>
    <message>
        <source>the drawing has no lines in its model space</source>
        <translation>図面のモデル空間に線がありません</translation>
    </message>
    <message>
        <source>the extension</source>
        <translation>この拡張子</translation>
    </message>
    <message>
        <source>the extension names no format for spheres</source>
        <translation>この拡張子は球のファイル形式ではありません</translation>
    </message>
    <message>
        <source>the extension names no format that can be exported; choose from {}</source>
        <translation>この拡張子はエクスポートできる形式ではありません。選べるもの: {}</translation>
    </message>
    <message>
        <source>the file does not say whether it is in metres or feet: Units with a linearUnit is missing</source>
        <translation>メートルかフィートかが分かりません。linearUnit を持つ Units がありません</translation>
    </message>
    <message>
        <source>the file ends after {} of the {} spheres of level {}</source>
        <translation>レベル {2} の球 {1} 個のうち {0} 個でファイルが終わっています</translation>
    </message>
    <message>
        <source>the file ends in the middle of a section</source>
        <translation>セクションの途中でファイルが終わっています</translation>
    </message>
    <message>
        <source>the file has no faces</source>
        <translation>ファイルに面がありません</translation>
    </message>
    <message>
        <source>the file has no vertices</source>
        <translation>ファイルに頂点がありません</translation>
    </message>
    <message>
        <source>the file holds each track&apos;s alignment; turnouts, equipment and vehicles are left out</source>
        <translation>ファイルには各線路の線形を格納しました。分岐器、設備、車両は除外しました</translation>
    </message>
    <message>
        <source>the file holds more than its header announces</source>
        <translation>ヘッダーの記載より多くのデータがあります</translation>
    </message>
    <message>
        <source>the file holds more than the limit of {} elements</source>
        <translation>ファイルの要素数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>the file holds more than the limit of {} values</source>
        <translation>ファイルの値の数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>the file holds no JSON</source>
        <translation>ファイルに JSON がありません</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>ファイルが途中で切れています</translation>
    </message>
    <message>
        <source>the file is damaged or cut short: {}</source>
        <translation>ファイルが壊れているか、途中で切れています: {}</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>the file names vertex {}, counting from 0, but has only {}</source>
        <translation>頂点 {}（0 から数えて）を参照していますが、ファイルには {} 個しかありません</translation>
    </message>
    <message>
        <source>the file names {} {}, counting from 0, but has only {}</source>
        <translation>{} {}（0 から数えて）を参照していますが、ファイルには {} 個しかありません</translation>
    </message>
    <message>
        <source>the file of &quot;{}&quot; is missing, and is left out</source>
        <translation>「{}」のファイルが見つからないため、除外しました</translation>
    </message>
    <message>
        <source>the file of the scene&apos;s mesh</source>
        <translation>シーンのメッシュのファイル</translation>
    </message>
    <message>
        <source>the first class must start at 0</source>
        <translation>最初の線路区分は 0 から始めてください</translation>
    </message>
    <message>
        <source>the floor gap must be at least 0.1 % of the mesh&apos;s diagonal, as only a huge sphere covers much so near a plane</source>
        <translation>床との隙間はメッシュの対角線の 0.1 % 以上にしてください。平面のすぐ近くは巨大な球でしか広く覆えません</translation>
    </message>
    <message>
        <source>the floor gap must be more than 0, as a sphere touches the floor at one point only</source>
        <translation>球は床に 1 点でしか接しないため、床との隙間は 0 より大きくしてください</translation>
    </message>
    <message>
        <source>the fouling point</source>
        <translation>車両接触限界</translation>
    </message>
    <message>
        <source>the front coupler</source>
        <translation>前位の連結器</translation>
    </message>
    <message>
        <source>the glTF model could not be put together</source>
        <translation>glTF モデルを組み立てられませんでした</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>目標点</translation>
    </message>
    <message>
        <source>the gradient before point {} is steeper than {} in 1</source>
        <translation>点 {} の手前の勾配が、水平 1 に対して {} より急です</translation>
    </message>
    <message>
        <source>the gradient up to this {} is steeper than {} in 1</source>
        <translation>この {} までの勾配が、水平 1 に対して {} より急です</translation>
    </message>
    <message>
        <source>the header announces vertices twice</source>
        <translation>ヘッダーに頂点の宣言が 2 回あります</translation>
    </message>
    <message>
        <source>the header announces {} of {}, but number {} is missing or incomplete</source>
        <translation>ヘッダーでは {1} が {0} 個ですが、{2} 個目がないか不完全です</translation>
    </message>
    <message>
        <source>the header gives the vertices no x and y</source>
        <translation>ヘッダーの頂点に x と y がありません</translation>
    </message>
    <message>
        <source>the header gives {} no list &quot;vertex_indices&quot;</source>
        <translation>ヘッダーの {} にリスト &quot;vertex_indices&quot; がありません</translation>
    </message>
    <message>
        <source>the header has no &quot;end_header&quot;</source>
        <translation>ヘッダーに &quot;end_header&quot; がありません</translation>
    </message>
    <message>
        <source>the header&apos;s format must be ascii, binary_little_endian or binary_big_endian</source>
        <translation>ヘッダーの format は ascii、binary_little_endian、binary_big_endian のいずれかにしてください</translation>
    </message>
    <message>
        <source>the hump works by itself while a cut list runs</source>
        <translation>分解表の実行中、ハンプは自動で動作します</translation>
    </message>
    <message>
        <source>the id {} is used twice, or is not from 1 to the last id</source>
        <translation>ID {} が重複しているか、1 から最後の ID までの範囲にありません</translation>
    </message>
    <message>
        <source>the layer name {} is not UTF-8; to read it right, name its encoding</source>
        <translation>レイヤー名 {} は UTF-8 ではありません。正しく読むには文字コードを指定してください</translation>
    </message>
    <message>
        <source>the lead is at least {} too short: a hump needs {} of track without a junction before {}</source>
        <translation>導入線が少なくとも {0} 足りません。ハンプには {2} の手前に、分岐のない線路が {1} 必要です</translation>
    </message>
    <message>
        <source>the levels of 1 track are assumed, and not surveyed</source>
        <translation>線路 1 本の標高は仮定値で、測量値ではありません</translation>
    </message>
    <message>
        <source>the levels of {} tracks are assumed, and not surveyed</source>
        <translation>線路 {} 本の標高は仮定値で、測量値ではありません</translation>
    </message>
    <message>
        <source>the limits are {} levels and a branching factor of {}</source>
        <translation>上限はレベル数 {}、分岐数 {} です</translation>
    </message>
    <message>
        <source>the line ends</source>
        <translation>行が終わっています</translation>
    </message>
    <message>
        <source>the loading gauge of {}</source>
        <translation>{} の車両限界</translation>
    </message>
    <message>
        <source>the material file {} is missing</source>
        <translation>マテリアルファイル {} が見つかりません</translation>
    </message>
    <message>
        <source>the mesh &quot;{}&quot;</source>
        <translation>メッシュ「{}」</translation>
    </message>
    <message>
        <source>the mesh &quot;{}&quot; is missing, and is left out</source>
        <translation>メッシュ「{}」が見つからないため、除外しました</translation>
    </message>
    <message>
        <source>the mesh &quot;{}&quot; names no file</source>
        <translation>メッシュ「{}」にファイルの指定がありません</translation>
    </message>
    <message>
        <source>the mesh has more than the limit of {} materials</source>
        <translation>メッシュのマテリアル数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>the mesh has more than the limit of {} triangles</source>
        <translation>メッシュの三角形の数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>the mesh has more than the limit of {} vertices</source>
        <translation>メッシュの頂点数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>the mesh has more than the limit of {} {}</source>
        <translation>メッシュの{1}の数が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>the mesh has no faces to fit spheres to</source>
        <translation>球をフィットする面がメッシュにありません</translation>
    </message>
    <message>
        <source>the mesh has no size to fit spheres to: all its faces lie at one point</source>
        <translation>メッシュの面がすべて 1 点に集まっていて、球をフィットする大きさがありません</translation>
    </message>
    <message>
        <source>the mesh is larger than the limit of 1e15 units</source>
        <translation>メッシュの大きさが上限の 1e15 単位を超えています</translation>
    </message>
    <message>
        <source>the model would be larger than the 4 GB that a .glb file can hold</source>
        <translation>モデルが .glb ファイルの上限の 4 GB を超えます</translation>
    </message>
    <message>
        <source>the model&apos;s origin is at easting {:.0f}, northing {:.0f}</source>
        <translation>モデルの原点は東座標 {:.0f}、北座標 {:.0f} です</translation>
    </message>
    <message>
        <source>the name of a mesh file must end in one of {}</source>
        <translation>メッシュファイルの拡張子は {} のいずれかにしてください</translation>
    </message>
    <message>
        <source>the name {} has bytes that are not text; {}</source>
        <translation>名前 {} に文字として読めないバイトがあります。{}</translation>
    </message>
    <message>
        <source>the number of runs must be from 1 to {}</source>
        <translation>実行回数は 1 から {} までにしてください</translation>
    </message>
    <message>
        <source>the number without it</source>
        <translation>ピリオドなしで</translation>
    </message>
    <message>
        <source>the osm element must have version=&quot;0.6&quot;</source>
        <translation>osm 要素には version=&quot;0.6&quot; が必要です</translation>
    </message>
    <message>
        <source>the path of {} is not UTF-8, so a scene file cannot hold it; rename the file</source>
        <translation>{}のパスが UTF-8 でないため、シーンファイルに保存できません。ファイル名を変更してください</translation>
    </message>
    <message>
        <source>the picture cannot be decoded: {}</source>
        <translation>画像をデコードできません: {}</translation>
    </message>
    <message>
        <source>the picture has {} by {} pixels; the limit is {:g} million, and {} along one side</source>
        <translation>画像は {} × {} ピクセルです。上限は {:g} メガピクセル、1 辺 {} ピクセルです</translation>
    </message>
    <message>
        <source>the point ({}, {}) lies more than {} m from the origin</source>
        <translation>点 ({}, {}) が原点から {} m より離れています</translation>
    </message>
    <message>
        <source>the profile must run from 0 to the track&apos;s end at {}</source>
        <translation>縦断は 0 から線路の終点 {} までにしてください</translation>
    </message>
    <message>
        <source>the profile runs {} past the alignment&apos;s {}, and is cropped</source>
        <translation>縦断が線形の{1}を {0} 越えているため、切り詰めました</translation>
    </message>
    <message>
        <source>the profile stops {} short of the alignment&apos;s {}, and is run on along its gradient</source>
        <translation>縦断が線形の{1}に {0} 届かないため、同じ勾配で延長しました</translation>
    </message>
    <message>
        <source>the profile&apos;s stations lie wholly outside the alignment, which starts at {}</source>
        <translation>縦断の測点がすべて線形の範囲外です。線形の始点は {} です</translation>
    </message>
    <message>
        <source>the protrusion must be more than 0</source>
        <translation>はみ出し量は 0 より大きくしてください</translation>
    </message>
    <message>
        <source>the protrusion must be more than the padding</source>
        <translation>はみ出し量はパディングより大きくしてください</translation>
    </message>
    <message>
        <source>the rails</source>
        <translation>レール</translation>
    </message>
    <message>
        <source>the rear coupler</source>
        <translation>後位の連結器</translation>
    </message>
    <message>
        <source>the scene has no hump for these wagons to go over</source>
        <translation>これらの貨車を分解するハンプがシーンにありません</translation>
    </message>
    <message>
        <source>the scene has no platform for these trains to stop at</source>
        <translation>これらの列車が停車するホームがシーンにありません</translation>
    </message>
    <message>
        <source>the scene has no track or scenery to export</source>
        <translation>エクスポートする線路や地物がシーンにありません</translation>
    </message>
    <message>
        <source>the scene has {} platforms, so this train needs one under the heading &quot;platform&quot;</source>
        <translation>シーンにはホームが {} 面あるため、この列車には &quot;platform&quot; 列でホームを指定してください</translation>
    </message>
    <message>
        <source>the scene holds more than the limit of {} objects</source>
        <translation>シーンのオブジェクト数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>the scene&apos;s vehicle {} is of type {}, not {}</source>
        <translation>シーンの車両 {} の形式は {} で、{} ではありません</translation>
    </message>
    <message>
        <source>the shape cannot be filled: {}</source>
        <translation>形状を塗りつぶせません: {}</translation>
    </message>
    <message>
        <source>the shape cannot be repaired: {}</source>
        <translation>形状を修復できません: {}</translation>
    </message>
    <message>
        <source>the shape has {} points, but {} columns and {} rows make {}</source>
        <translation>形状の点は {} 個ですが、{} 列 {} 行なら {} 個です</translation>
    </message>
    <message>
        <source>the shapes could not be combined: {}</source>
        <translation>形状を結合できませんでした: {}</translation>
    </message>
    <message>
        <source>the sheet could not be drawn: {}</source>
        <translation>図面を描画できませんでした: {}</translation>
    </message>
    <message>
        <source>the sign of appliedCant is ignored: curvature and adverse say which rail is raised</source>
        <translation>appliedCant の符号は無視します。どちらのレールを上げるかは curvature と adverse で決まります</translation>
    </message>
    <message>
        <source>the spheres of level {} must name parents that exist, in order</source>
        <translation>レベル {} の球は、存在する親を順に指定する必要があります</translation>
    </message>
    <message>
        <source>the statement {} is left out</source>
        <translation>文 {} は除外しました</translation>
    </message>
    <message>
        <source>the step must be more than 0 m, not {}</source>
        <translation>間隔は 0 m より大きくしてください（指定値 {}）</translation>
    </message>
    <message>
        <source>the storey that it was to go on has been deleted</source>
        <translation>配置先の階は削除されています</translation>
    </message>
    <message>
        <source>the texture &quot;{}&quot; is left out: {}</source>
        <translation>テクスチャ「{}」は除外しました: {}</translation>
    </message>
    <message>
        <source>the texture {} is missing</source>
        <translation>テクスチャ {} が見つかりません</translation>
    </message>
    <message>
        <source>the texture&apos;s offset and scale are left out</source>
        <translation>テクスチャのオフセットと倍率は使いません</translation>
    </message>
    <message>
        <source>the tracks of {} are {} apart where they should cross</source>
        <translation>{} の線路が、交差するはずの位置で {} 離れています</translation>
    </message>
    <message>
        <source>the train is longer than the ring of track that leads to the crest</source>
        <translation>列車が、頂部へ続く環状の線路より長くなっています</translation>
    </message>
    <message>
        <source>the tree has levels 0 to {}, and no level {}</source>
        <translation>ツリーのレベルは 0 から {} までで、レベル {} はありません</translation>
    </message>
    <message>
        <source>the view has no picture to save</source>
        <translation>このビューには保存できる画像がありません</translation>
    </message>
    <message>
        <source>the {} are not in order of distance</source>
        <translation>{}が距離の順に並んでいません</translation>
    </message>
    <message>
        <source>the {} in row {} of the cut list has been deleted</source>
        <translation>分解表の {1} 行目の{0}は削除されています</translation>
    </message>
    <message>
        <source>the {} of track &quot;{}&quot; already holds a joint, buffer stop or turnout</source>
        <translation>線路「{1}」の{0}には、すでに接続点、車止め、分岐器のいずれかがあります</translation>
    </message>
    <message>
        <source>the {} run past the track&apos;s end at {}</source>
        <translation>{}が線路の終点 {} を越えています</translation>
    </message>
    <message>
        <source>then to</source>
        <translation>次の経由点</translation>
    </message>
    <message>
        <source>there are more polygons than the limit of {}</source>
        <translation>ポリゴンの数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>there are more rows than the limit of {}</source>
        <translation>行数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>there are points or lines here, and only polygons enclose an area</source>
        <translation>点か線が含まれています。領域を囲めるのはポリゴンだけです</translation>
    </message>
    <message>
        <source>there is a kink of {} where this {} starts</source>
        <translation>この {1} の始点に {0} の折れ角があります</translation>
    </message>
    <message>
        <source>there is no &quot;{}&quot; in &quot;{}&quot;</source>
        <translation>「{1}」に「{0}」がありません</translation>
    </message>
    <message>
        <source>there is no CgPoint named &quot;{}&quot;</source>
        <translation>「{}」という名前の CgPoint はありません</translation>
    </message>
    <message>
        <source>there is no crest: no track lies lower than {}</source>
        <translation>頂部がありません。{} より低い線路がありません</translation>
    </message>
    <message>
        <source>there is no encoding &quot;{:.60}&quot;; some are UTF-16, Shift_JIS and windows-1252</source>
        <translation>「{:.60}」という文字コードはありません。UTF-16、Shift_JIS、windows-1252 などを指定してください</translation>
    </message>
    <message>
        <source>there is no floor for people to stand on</source>
        <translation>人が立てる床がありません</translation>
    </message>
    <message>
        <source>there is no format &quot;{}&quot;</source>
        <translation>「{}」という形式はありません</translation>
    </message>
    <message>
        <source>there is no format &quot;{}&quot;; choose from {}</source>
        <translation>「{}」という形式はありません。選べるもの: {}</translation>
    </message>
    <message>
        <source>there is no loading gauge &quot;{}&quot;; choose from {}</source>
        <translation>「{}」という車両限界はありません。選べるもの: {}</translation>
    </message>
    <message>
        <source>there is no polygon in it</source>
        <translation>ポリゴンが含まれていません</translation>
    </message>
    <message>
        <source>there is no run to report on</source>
        <translation>レポートにする実行結果がありません</translation>
    </message>
    <message>
        <source>there is no such track to roll on</source>
        <translation>転走させるその線路はありません</translation>
    </message>
    <message>
        <source>there is no table &quot;{}&quot;; choose from points, tracks, quantities, timetable</source>
        <translation>「{}」という表はありません。points、tracks、quantities、timetable から選んでください</translation>
    </message>
    <message>
        <source>there is no track, so there is no hump</source>
        <translation>線路がないため、ハンプもありません</translation>
    </message>
    <message>
        <source>there is no train under the headings</source>
        <translation>見出しの下に列車がありません</translation>
    </message>
    <message>
        <source>there is no wagon under the headings</source>
        <translation>見出しの下に貨車がありません</translation>
    </message>
    <message>
        <source>there is nobody under the headings</source>
        <translation>見出しの下に人がいません</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>there is nothing that can be used on the layers that have a role{}</source>
        <translation>役割のあるレイヤーに、使えるものがありません{}</translation>
    </message>
    <message>
        <source>there is nothing to draw: no track is shown</source>
        <translation>表示中の線路がないため、描くものがありません</translation>
    </message>
    <message>
        <source>there is nothing to export: the scene has no crowd</source>
        <translation>シーンに群集がないため、エクスポートするものがありません</translation>
    </message>
    <message>
        <source>there is nothing to export: the scene has no floor</source>
        <translation>シーンに床がないため、エクスポートするものがありません</translation>
    </message>
    <message>
        <source>there is nothing to export: the scene has no solids</source>
        <translation>シーンに立体がないため、エクスポートするものがありません</translation>
    </message>
    <message>
        <source>there is nothing to export: the scene has no track</source>
        <translation>シーンに線路がないため、エクスポートするものがありません</translation>
    </message>
    <message>
        <source>there is nothing to export: {} has no valid floor</source>
        <translation>{} に有効な床がないため、エクスポートするものがありません</translation>
    </message>
    <message>
        <source>there is nothing to import: the file has no Alignment with plan geometry</source>
        <translation>平面線形を持つ Alignment がないため、インポートするものがありません</translation>
    </message>
    <message>
        <source>these positions cannot be kept: {}</source>
        <translation>この位置では確定できません: {}</translation>
    </message>
    <message>
        <source>this</source>
        <translation>この値</translation>
    </message>
    <message>
        <source>this Alignment is named &quot;{}&quot;, as each track needs a name of its own</source>
        <translation>線路には固有の名前が必要なため、この Alignment を「{}」としました</translation>
    </message>
    <message>
        <source>this CantStation lies before the one above it</source>
        <translation>この CantStation は、上のものより手前にあります</translation>
    </message>
    <message>
        <source>this CantStation lies on a straight and has no curvature to say which rail is raised</source>
        <translation>この CantStation は直線上にあり、どちらのレールを上げるかを示す curvature がありません</translation>
    </message>
    <message>
        <source>this Curve states no length, and by its rot goes the long way round, {}: check the rot</source>
        <translation>この Curve には長さの記載がなく、rot に従うと遠回り（{}）になります。rot を確認してください</translation>
    </message>
    <message>
        <source>this Curve&apos;s Center must be at least {} from its Start</source>
        <translation>この Curve の Center は Start から {} 以上離してください</translation>
    </message>
    <message>
        <source>this Curve&apos;s radius or length disagrees with its points, which are used: radius {}, length {}</source>
        <translation>この Curve の半径か長さが点と一致しないため、点を使います（半径 {}、長さ {}）</translation>
    </message>
    <message>
        <source>this Curve&apos;s rot contradicts its points: it would be {} long, not {}</source>
        <translation>この Curve の rot が点と矛盾します。長さが {1} ではなく {0} になります</translation>
    </message>
    <message>
        <source>this Spiral&apos;s rot, radii and length contradict its Start, PI and End</source>
        <translation>この Spiral の rot、半径、長さが Start、PI、End と矛盾します</translation>
    </message>
    <message>
        <source>this StaEquation lies before the one above it</source>
        <translation>この StaEquation は、上のものより手前にあります</translation>
    </message>
    <message>
        <source>this StaEquation lies outside the alignment, and is left out</source>
        <translation>この StaEquation は線形の範囲外のため、除外しました</translation>
    </message>
    <message>
        <source>this file holds changes or history, and not a map; use an extract of one day</source>
        <translation>このファイルは地図ではなく差分か履歴です。ある時点の抽出データを使ってください</translation>
    </message>
    <message>
        <source>this gradient point does not lie beyond the one before</source>
        <translation>この勾配変更点が前の点より先にありません</translation>
    </message>
    <message>
        <source>this is binary DXF; save it as ASCII DXF</source>
        <translation>バイナリ形式の DXF です。ASCII 形式の DXF で保存してください</translation>
    </message>
    <message>
        <source>this is neither well-formed XML nor PBF: {}</source>
        <translation>整形式の XML でも PBF でもありません: {}</translation>
    </message>
    <message>
        <source>this is no PNG, JPEG or TIFF picture</source>
        <translation>PNG、JPEG、TIFF のいずれの画像でもありません</translation>
    </message>
    <message>
        <source>this is no number, true, false, null or text in double quotes; comments are not allowed</source>
        <translation>数値、true、false、null、二重引用符で囲んだ文字列のいずれでもありません。コメントは使えません</translation>
    </message>
    <message>
        <source>this is not a DXF file: </source>
        <translation>DXF ファイルではありません: </translation>
    </message>
    <message>
        <source>this is not valid OpenStreetMap XML: {}</source>
        <translation>正しい OpenStreetMap XML ではありません: {}</translation>
    </message>
    <message>
        <source>this is not well-known text: {}</source>
        <translation>WKT ではありません: {}</translation>
    </message>
    <message>
        <source>this is the file of &quot;{}&quot;, which lies under the plan, and would be replaced; give the output another name</source>
        <translation>これは平面図の下に敷いた「{}」のファイルで、上書きされてしまいます。出力に別の名前を付けてください</translation>
    </message>
    <message>
        <source>this is {} &quot;{}&quot;, and would be replaced; give the output another name</source>
        <translation>これは{}（「{}」）で、上書きされてしまいます。出力に別の名前を付けてください</translation>
    </message>
    <message>
        <source>this name would be opened as {}; end a scene&apos;s name in {}</source>
        <translation>この名前では{}として開かれます。シーンの名前は {} で終えてください</translation>
    </message>
    <message>
        <source>this row has no wagon; put a vehicle&apos;s name or a type under the heading &quot;wagon&quot;</source>
        <translation>この行には貨車がありません。&quot;wagon&quot; 列に車両の名前か形式を入れてください</translation>
    </message>
    <message>
        <source>this row has {} cells under {} headings; put a cell that holds the separator in quotes</source>
        <translation>見出し {1} 個に対して、この行にはセルが {0} 個あります。区切り文字を含むセルは引用符で囲んでください</translation>
    </message>
    <message>
        <source>this row is longer than the limit of {} bytes</source>
        <translation>この行は上限の {} バイトを超えています</translation>
    </message>
    <message>
        <source>this sphere&apos;s parent is absent, so the nearest sphere above takes it</source>
        <translation>この球には親がないため、上のレベルの最も近い球を親にしました</translation>
    </message>
    <message>
        <source>this step of the plan comes earlier than the one before it</source>
        <translation>計画のこの手順は、前の手順より早い時刻です</translation>
    </message>
    <message>
        <source>this {} and the one before overlap by {}; their curves are tightened to fit</source>
        <translation>この {} と前のものが {} 重なっているため、収まるよう半径を小さくしました</translation>
    </message>
    <message>
        <source>this {} does not lie beyond the gradient point before</source>
        <translation>この {} が前の勾配変更点より先にありません</translation>
    </message>
    <message>
        <source>this {} has a gradient on one side only, and is read as a PVI</source>
        <translation>この {} には片側にしか勾配がないため、PVI として読みました</translation>
    </message>
    <message>
        <source>this {} has no length, and is left out</source>
        <translation>この {} は長さがないため、除外しました</translation>
    </message>
    <message>
        <source>this {} is left out: only the first is read</source>
        <translation>この {} は除外しました。最初のものだけを読みます</translation>
    </message>
    <message>
        <source>this {} is stated as {} long, but its points are {} apart; the points are used</source>
        <translation>この {} の長さは {} と記載されていますが、点の間は {} です。点を使います</translation>
    </message>
    <message>
        <source>this {} lies {} from the alignment&apos;s start</source>
        <translation>この {} は線形の始点から {} の位置にあります</translation>
    </message>
    <message>
        <source>this {} reaches more than {} m from the origin</source>
        <translation>この {} は原点から {} m より遠くに及びます</translation>
    </message>
    <message>
        <source>this {} repeats the gradient point before; the two are read as one</source>
        <translation>この {} は前の勾配変更点と重複するため、1 つとして読みました</translation>
    </message>
    <message>
        <source>this {} starts {} from the end of the element before; a track can have no gap over {}</source>
        <translation>この {} の始点は前の要素の終点から {} 離れています。線路の隙間は {} までです</translation>
    </message>
    <message>
        <source>this {} starts {} from the end of the element before; the gap is kept</source>
        <translation>この {} の始点は前の要素の終点から {} 離れています。隙間はそのままにしました</translation>
    </message>
    <message>
        <source>this {} winds round more than 50 times</source>
        <translation>この {} は 50 周を超えて回っています</translation>
    </message>
    <message>
        <source>this {}&apos;s figures end it {} from its stated End</source>
        <translation>この {} の数値から求めた終点は、記載の End から {} 離れています</translation>
    </message>
    <message>
        <source>this {}&apos;s length is negative</source>
        <translation>この {} の長さが負です</translation>
    </message>
    <message>
        <source>this {}&apos;s {} is negative</source>
        <translation>この {} の {} が負です</translation>
    </message>
    <message>
        <source>to {}</source>
        <translation>{} 行き</translation>
    </message>
    <message>
        <source>too large</source>
        <translation>大きすぎます</translation>
    </message>
    <message>
        <source>took a gauge of {} where the map gives none</source>
        <translation>地図に軌間がない箇所は {} としました</translation>
    </message>
    <message>
        <source>took the gauge of the longest part where it changes at a junction</source>
        <translation>分岐点で軌間が変わる箇所は、最も長い部分の軌間を使いました</translation>
    </message>
    <message>
        <source>track</source>
        <translation>線路</translation>
    </message>
    <message>
        <source>track &quot;{}&quot; belongs to two yards</source>
        <translation>線路「{}」が 2 つのヤードに属しています</translation>
    </message>
    <message>
        <source>track &quot;{}&quot;: {}</source>
        <translation>線路「{}」: {}</translation>
    </message>
    <message>
        <source>track: the cell is empty</source>
        <translation>track: セルが空です</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true か false</translation>
    </message>
    <message>
        <source>turnout</source>
        <translation>分岐器</translation>
    </message>
    <message>
        <source>turnout type &quot;{}&quot; needs {} on either side of its intersection point for its curve</source>
        <translation>分岐器の形式「{}」の曲線には、交点の両側に {} が必要です</translation>
    </message>
    <message>
        <source>turnouts are left out as objects; their legs are in the alignments</source>
        <translation>分岐器はオブジェクトとしては除外しました。その線形は各 Alignment に含まれます</translation>
    </message>
    <message>
        <source>two pins hold column {} of row {}</source>
        <translation>{1} 行 {0} 列に固定点が 2 つあります</translation>
    </message>
    <message>
        <source>two tracks are named &quot;{}&quot;</source>
        <translation>「{}」という名前の線路が 2 本あります</translation>
    </message>
    <message>
        <source>type of wagon</source>
        <translation>貨車の形式</translation>
    </message>
    <message>
        <source>type: no vehicle of the catalogue is named {}; leave the cell empty for the usual car</source>
        <translation>type: カタログに {} という車両はありません。標準の車両にするにはセルを空にしてください</translation>
    </message>
    <message>
        <source>unknown key &quot;{:.60}&quot;; the keys here are {}</source>
        <translation>不明なキー「{:.60}」です。ここで使えるキー: {}</translation>
    </message>
    <message>
        <source>unknown kind of plan element &quot;{}&quot;; those read are Line, Curve and Spiral</source>
        <translation>不明な平面要素「{}」です。読めるのは Line、Curve、Spiral です</translation>
    </message>
    <message>
        <source>unknown kind of spiral &quot;{}&quot;; those read are clothoid, biquadraticParabola, bloss, sinusoid and cosine</source>
        <translation>不明な緩和曲線「{}」です。読めるのは clothoid、biquadraticParabola、bloss、sinusoid、cosine です</translation>
    </message>
    <message>
        <source>unknown kind of vertical curve &quot;{}&quot;; those read are {}</source>
        <translation>不明な縦曲線「{}」です。読めるのは {} です</translation>
    </message>
    <message>
        <source>unknown unit of length &quot;{}&quot;; the usual ones are meter, foot and USSurveyFoot</source>
        <translation>不明な長さの単位「{}」です。通常は meter、foot、USSurveyFoot です</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>up to {:.2f} m/s</source>
        <translation>{:.2f} m/s まで</translation>
    </message>
    <message>
        <source>values are nested deeper than the limit of {}</source>
        <translation>値の入れ子が上限の {} 段を超えています</translation>
    </message>
    <message>
        <source>vehicle</source>
        <translation>車両</translation>
    </message>
    <message>
        <source>vehicle or type of wagon</source>
        <translation>車両や貨車の形式</translation>
    </message>
    <message>
        <source>vehicles are left out</source>
        <translation>車両は除外しました</translation>
    </message>
    <message>
        <source>vertex {} has a number that is not finite, or beyond the limit of {:g}</source>
        <translation>頂点 {} の数値が有限でないか、上限の {:g} を超えています</translation>
    </message>
    <message>
        <source>vertical curves that overlap are written with the smaller radius that fits</source>
        <translation>重なる縦曲線は、収まる小さい半径で書き出しました</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>wagon: {} holds a line break or a control character</source>
        <translation>wagon: {} に改行か制御文字が含まれています</translation>
    </message>
    <message>
        <source>way {}</source>
        <translation>ウェイ {}</translation>
    </message>
    <message>
        <source>waypoint</source>
        <translation>経由点</translation>
    </message>
    <message>
        <source>west</source>
        <translation>西</translation>
    </message>
    <message>
        <source>with the layer {} there are more shapes than the limit of {}</source>
        <translation>レイヤー {} を含めると、形状の数が上限の {} を超えます</translation>
    </message>
    <message>
        <source>with {:.4g} m to its unit, its floors are {:.5g} m across</source>
        <translation>1 単位を {:.4g} m とすると、床の差し渡しは {:.5g} m です</translation>
    </message>
    <message>
        <source>{0:.{3}f} × {1:.{3}f} {4}, {2:.{3}f} {4} high</source>
        <translation>{0:.{3}f} × {1:.{3}f} {4}、高さ {2:.{3}f} {4}</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} / {1}</translation>
    </message>
    <message>
        <source>{:.0f} m usable</source>
        <translation>有効長 {:.0f} m</translation>
    </message>
    <message>
        <source>{:.1f} m, 1 reversal</source>
        <translation>{:.1f} m、折返し 1 回</translation>
    </message>
    <message>
        <source>{:.1f} m, {} reversals</source>
        <translation>{:.1f} m、折返し {} 回</translation>
    </message>
    <message>
        <source>{:.1f} m² of it have no way to {}, so nobody starts there</source>
        <translation>うち {:.1f} m² からは{}への経路がないため、そこからは誰も出発しません</translation>
    </message>
    <message>
        <source>{:.1f} people/m²</source>
        <translation>{:.1f} 人/m²</translation>
    </message>
    <message>
        <source>{:.2f} people/m², level {}</source>
        <translation>{:.2f} 人/m²、水準 {}</translation>
    </message>
    <message>
        <source>{:.40} is beyond the range of numbers</source>
        <translation>{:.40} は数値の範囲を超えています</translation>
    </message>
    <message>
        <source>{} (Fruin)</source>
        <translation>{} (Fruin)</translation>
    </message>
    <message>
        <source>{} (changed)</source>
        <translation>{}（変更）</translation>
    </message>
    <message>
        <source>{} (missing)</source>
        <translation>{}（ファイルなし）</translation>
    </message>
    <message>
        <source>{} (people/m²)</source>
        <translation>{} (人/m²)</translation>
    </message>
    <message>
        <source>{} (row {})</source>
        <translation>{}（{} 行目）</translation>
    </message>
    <message>
        <source>{} above the rails, {} and {}</source>
        <translation>レール面上 {}、{}、{}</translation>
    </message>
    <message>
        <source>{} ahead of its middle</source>
        <translation>中心から前へ {}</translation>
    </message>
    <message>
        <source>{} alight, but only {} are aboard; it is taken to bring all who alight</source>
        <translation>{} 人が降車しますが、乗車人数は {} 人です。降車する人は全員乗っているものとします</translation>
    </message>
    <message>
        <source>{} along {}</source>
        <translation>{1} 沿いの{0}</translation>
    </message>
    <message>
        <source>{} and others</source>
        <translation>{} など</translation>
    </message>
    <message>
        <source>{} and {} cross with a difference in level of {}; the most allowed is {}</source>
        <translation>{} と {} が標高差 {} で交差しています。最大値は {} です</translation>
    </message>
    <message>
        <source>{} and {} cross with a difference in level of {}; the most for a diamond is {}</source>
        <translation>{} と {} は標高差 {} で交差しています。ダイヤモンドクロッシングにできるのは {} までです</translation>
    </message>
    <message>
        <source>{} and {} have different gauges</source>
        <translation>{} と {} は軌間が異なります</translation>
    </message>
    <message>
        <source>{} are aboard, which is more than its capacity of {}</source>
        <translation>乗車人数 {} 人が定員 {} 人を超えています</translation>
    </message>
    <message>
        <source>{} arrives on {} at {:.2f} m/s, above the coupling speed of {}</source>
        <translation>{}が {} に {:.2f} m/s で到達し、連結速度 {} を超えます</translation>
    </message>
    <message>
        <source>{} at 1 in {:.1f}</source>
        <translation>{}（{:.1f} 番）</translation>
    </message>
    <message>
        <source>{} at {:.1f} s</source>
        <translation>{}（{:.1f} s）</translation>
    </message>
    <message>
        <source>{} at {}</source>
        <translation>{}（{}）</translation>
    </message>
    <message>
        <source>{} behind its middle</source>
        <translation>中心から後ろへ {}</translation>
    </message>
    <message>
        <source>{} can only be split between its ends</source>
        <translation>{} は両端の間でしか分割できません</translation>
    </message>
    <message>
        <source>{} can take {:g} km of track, and the scene has {:.3f} km</source>
        <translation>{}に出力できる線路は {:g} km までですが、シーンには {:.3f} km あります</translation>
    </message>
    <message>
        <source>{} can take {} triangles of meshes, and the scene has {}</source>
        <translation>{}に出力できるメッシュの三角形は {} 個までですが、シーンには {} 個あります</translation>
    </message>
    <message>
        <source>{} can take {} vehicles, and the scene has {}</source>
        <translation>{}に出力できる車両は {} 両までですが、シーンには {} 両あります</translation>
    </message>
    <message>
        <source>{} cannot be built: {}</source>
        <translation>{} は作成できません: {}</translation>
    </message>
    <message>
        <source>{} cannot be compared with other names: {}</source>
        <translation>{} をほかの名前と比較できません: {}</translation>
    </message>
    <message>
        <source>{} cannot be shorter than {}</source>
        <translation>{} は {} より短くできません</translation>
    </message>
    <message>
        <source>{} cannot follow, as its end is held by its turnouts: delete the joint first</source>
        <translation>{} は端が分岐器で固定されているため、追従できません。先に接続点を削除してください</translation>
    </message>
    <message>
        <source>{} cannot follow. {}</source>
        <translation>{} が追従できません。{}</translation>
    </message>
    <message>
        <source>{} carries at most {}</source>
        <translation>{} の荷重は {} までです</translation>
    </message>
    <message>
        <source>{} carries at most {}, and would have {} with its loads</source>
        <translation>{} の荷重は {} までですが、積荷を含めると {} になります</translation>
    </message>
    <message>
        <source>{} carries no loads; choose a wagon</source>
        <translation>{} には積荷を載せられません。貨車を選んでください</translation>
    </message>
    <message>
        <source>{} cars, due at {}</source>
        <translation>{} 両、到着予定 {}</translation>
    </message>
    <message>
        <source>{} copy</source>
        <translation>{} のコピー</translation>
    </message>
    <message>
        <source>{} could be more than one {}; give each a name of its own</source>
        <translation>{} に該当する{}が複数あります。それぞれに固有の名前を付けてください</translation>
    </message>
    <message>
        <source>{} coupled to {} at {}</source>
        <translation>{} が {} に {} で連結しました</translation>
    </message>
    <message>
        <source>{} cuts about {} into {}</source>
        <translation>{0} が {2} を約 {1} 支障します</translation>
    </message>
    <message>
        <source>{} elements</source>
        <translation>{} 要素</translation>
    </message>
    <message>
        <source>{} encloses nothing</source>
        <translation>{} は何も囲んでいません</translation>
    </message>
    <message>
        <source>{} from {} at {:.0f} m.</source>
        <translation>{2:.0f} m の位置で {1} から {0} です。</translation>
    </message>
    <message>
        <source>{} had not arrived when nobody could get any further at {} s.</source>
        <translation>{1} s に誰も進めなくなった時点で、{0}が未到着でした。</translation>
    </message>
    <message>
        <source>{} had not arrived when the run reached its limit at {} s.</source>
        <translation>{1} s の制限時間に達した時点で、{0}が未到着でした。</translation>
    </message>
    <message>
        <source>{} has more than the limit of {} loads</source>
        <translation>{} の積荷が上限の {} 個を超えています</translation>
    </message>
    <message>
        <source>{} has more than {} numbers</source>
        <translation>{}の数値が {} 個を超えています</translation>
    </message>
    <message>
        <source>{} has no free straight of {} for a {} turnout</source>
        <translation>{0} には、{2} 分岐器に必要な {1} の空いた直線がありません</translation>
    </message>
    <message>
        <source>{} has no points</source>
        <translation>{} には転てつ器がありません</translation>
    </message>
    <message>
        <source>{} has no such corner</source>
        <translation>{} にその頂点はありません</translation>
    </message>
    <message>
        <source>{} has no {}</source>
        <translation>{} に {} がありません</translation>
    </message>
    <message>
        <source>{} has not been dropped yet</source>
        <translation>{} はまだ掛けられていません</translation>
    </message>
    <message>
        <source>{} has not yet come onto the scene&apos;s track</source>
        <translation>{} はまだシーンの線路に入っていません</translation>
    </message>
    <message>
        <source>{} has only {} notches</source>
        <translation>{} のノッチは {} 段までです</translation>
    </message>
    <message>
        <source>{} has {} beyond its fouling point, and needs {} for its retarder and a wagon</source>
        <translation>{} の車両接触限界より先は {} ですが、カーリターダと貨車 1 両に {} 必要です</translation>
    </message>
    <message>
        <source>{} have {} of straight between them and a radius of {}; below {} they need {}</source>
        <translation>{}は、間の直線が {}、半径が {} です。半径 {} 未満では {} 必要です</translation>
    </message>
    <message>
        <source>{} hit the buffer stop of {} at {}</source>
        <translation>{} が {} の車止めに {} で衝突しました</translation>
    </message>
    <message>
        <source>{} is in row {} of the cut list already</source>
        <translation>{} はすでに分解表の {} 行目にあります</translation>
    </message>
    <message>
        <source>{} is in the way</source>
        <translation>{} が支障します</translation>
    </message>
    <message>
        <source>{} is left out, since {}</source>
        <translation>{} は除外しました（{}）</translation>
    </message>
    <message>
        <source>{} is left out{}{}</source>
        <translation>{} は除外しました{}{}</translation>
    </message>
    <message>
        <source>{} is locked while a vehicle is on it</source>
        <translation>{} は車両が在線している間は鎖錠されます</translation>
    </message>
    <message>
        <source>{} is longer than {} bytes</source>
        <translation>{}が {} バイトを超えています</translation>
    </message>
    <message>
        <source>{} is not a corner such as 1, 1/2, 1//3 or 1/2/3</source>
        <translation>{} は 1、1/2、1//3、1/2/3 のような頂点指定ではありません</translation>
    </message>
    <message>
        <source>{} is not a locomotive</source>
        <translation>{} は機関車ではありません</translation>
    </message>
    <message>
        <source>{} is not a number</source>
        <translation>{} は数値ではありません</translation>
    </message>
    <message>
        <source>{} is not a statement of an OBJ file{}{}</source>
        <translation>{} は OBJ ファイルの文ではありません{}{}</translation>
    </message>
    <message>
        <source>{} is not a type of a PLY file</source>
        <translation>{} は PLY ファイルの型ではありません</translation>
    </message>
    <message>
        <source>{} is not a vehicle</source>
        <translation>{} は車両ではありません</translation>
    </message>
    <message>
        <source>{} is not finite, and is left out</source>
        <translation>{}が有限でないため、除外しました</translation>
    </message>
    <message>
        <source>{} is not one of the sorting tracks that the hump leads to</source>
        <translation>{} はハンプから通じる仕訳線ではありません</translation>
    </message>
    <message>
        <source>{} is not rounded</source>
        <translation>{}が入っていません</translation>
    </message>
    <message>
        <source>{} is not there now</source>
        <translation>{} は現在いません</translation>
    </message>
    <message>
        <source>{} is on a slip road of {}, where nothing can be left standing</source>
        <translation>{} は {} のスリップ線上にあり、そこには留置できません</translation>
    </message>
    <message>
        <source>{} is on line {} too, and a wagon goes over the hump only once</source>
        <translation>{} は {} 行目にもあります。貨車がハンプを越えるのは 1 回だけです</translation>
    </message>
    <message>
        <source>{} is on the locked layer &quot;{}&quot;; unlock that in Layers first</source>
        <translation>{} はロックされたレイヤー「{}」にあります。先に「レイヤー」でロックを解除してください</translation>
    </message>
    <message>
        <source>{} is symmetrical and bends its track, so it cannot slide or turn: insert another</source>
        <translation>{} は両開きで線路を曲げているため、移動や反転はできません。挿入し直してください</translation>
    </message>
    <message>
        <source>{} is symmetrical, so {} must keep its curve there</source>
        <translation>{} は両開きのため、{} のその位置の曲線は変えられません</translation>
    </message>
    <message>
        <source>{} is {} outside the loading gauge {}, {}</source>
        <translation>{0} が車両限界 {2} を {1} 超えています（{3}）</translation>
    </message>
    <message>
        <source>{} lanes</source>
        <translation>{} 通路</translation>
    </message>
    <message>
        <source>{} left the train for {}</source>
        <translation>{} が {} へ向けて転走を始めました</translation>
    </message>
    <message>
        <source>{} levels of branch {} take more than the limit of {} lines</source>
        <translation>レベル数 {}、分岐数 {} では、上限の {} 行を超えます</translation>
    </message>
    <message>
        <source>{} lies as its tracks do: move their corners, or choose a type from the catalogue</source>
        <translation>{} の形状は線路に従います。線路の頂点を動かすか、カタログの形式を選んでください</translation>
    </message>
    <message>
        <source>{} lies beyond the end of track &quot;{}&quot;, which is {} long</source>
        <translation>{} が線路「{}」（延長 {}）の端を越えています</translation>
    </message>
    <message>
        <source>{} lies in a ring of turnouts that cannot all follow this change</source>
        <translation>{} は分岐器の環の中にあり、すべてをこの変更に追従させることはできません</translation>
    </message>
    <message>
        <source>{} lies {:.0f} km from the rest of the scene; nothing converts coordinates</source>
        <translation>{} はシーンのほかの部分から {:.0f} km 離れています。座標は変換されません</translation>
    </message>
    <message>
        <source>{} m ({:.2f} m short)</source>
        <translation>{} m（{:.2f} m 不足）</translation>
    </message>
    <message>
        <source>{} m ({:.2f} m to spare)</source>
        <translation>{} m（余裕 {:.2f} m）</translation>
    </message>
    <message>
        <source>{} m above the goal</source>
        <translation>目標点から {} m</translation>
    </message>
    <message>
        <source>{} m is not on &quot;{}&quot;, which runs from 0 to {}</source>
        <translation>{} m は「{}」の範囲（0 から {}）にありません</translation>
    </message>
    <message>
        <source>{} met the buffer stop of {} at {}</source>
        <translation>{} が {} の車止めに {} で到達しました</translation>
    </message>
    <message>
        <source>{} mishaps</source>
        <translation>異常 {} 件</translation>
    </message>
    <message>
        <source>{} missed the way to {}</source>
        <translation>{} が {} への進路を外れました</translation>
    </message>
    <message>
        <source>{} must be a list of {} numbers: x, y and z for each point</source>
        <translation>{} は、各点の x、y、z からなる {} 個の数値のリストにしてください</translation>
    </message>
    <message>
        <source>{} must be a whole number, not {}</source>
        <translation>{}は整数にしてください（指定値 {}）</translation>
    </message>
    <message>
        <source>{} must be at least {}, not {}</source>
        <translation>{} は {} 以上にしてください（指定値 {}）</translation>
    </message>
    <message>
        <source>{} must be cw or ccw, not &quot;{}&quot;</source>
        <translation>{} は cw か ccw にしてください（指定値「{}」）</translation>
    </message>
    <message>
        <source>{} must be from {} to {}, not {}</source>
        <translation>{}は {} から {} までにしてください（指定値 {}）</translation>
    </message>
    <message>
        <source>{} must be one of {}, not &quot;{}&quot;</source>
        <translation>{}は {} のいずれかにしてください（指定値「{}」）</translation>
    </message>
    <message>
        <source>{} must be {}, not {}</source>
        <translation>{0} は{2}ではなく{1}にしてください</translation>
    </message>
    <message>
        <source>{} must hold a station and a level</source>
        <translation>{} には測点と標高が必要です</translation>
    </message>
    <message>
        <source>{} must hold northing, easting and perhaps a level</source>
        <translation>{} には北座標、東座標と、必要なら標高を書いてください</translation>
    </message>
    <message>
        <source>{} must list {} different tracks</source>
        <translation>{} には異なる線路を {} 本指定してください</translation>
    </message>
    <message>
        <source>{} names no format for trajectories; choose from {}</source>
        <translation>{} は軌跡の形式ではありません。選べるもの: {}</translation>
    </message>
    <message>
        <source>{} needs a straight of {}, and would lie in a curve of {}</source>
        <translation>{} には {} の直線が必要ですが、{} の曲線にかかります</translation>
    </message>
    <message>
        <source>{} needs some track before {}</source>
        <translation>{} には {} の手前に線路が必要です</translation>
    </message>
    <message>
        <source>{} needs {} numbers, but has {}</source>
        <translation>{}には数値が {} 個必要ですが、{} 個です</translation>
    </message>
    <message>
        <source>{} needs {} of {}, between its ends and clear of other turnouts</source>
        <translation>{0} には、{2} の両端の間に、ほかの分岐器と重ならない {1} が必要です</translation>
    </message>
    <message>
        <source>{} needs {} of {}, between its ends and clear of turnouts</source>
        <translation>{0}には、{2} の両端の間に、分岐器と重ならない {1} が必要です</translation>
    </message>
    <message>
        <source>{} needs {}; copy that too</source>
        <translation>{} には {} が必要です。それもコピーしてください</translation>
    </message>
    <message>
        <source>{} now lies {}</source>
        <translation>{} が{}に転換しました</translation>
    </message>
    <message>
        <source>{} of 1 person</source>
        <translation>1 人中 {} 人</translation>
    </message>
    <message>
        <source>{} of 1 wagon sorted, {}</source>
        <translation>1 両中 {} 両を仕訳、{}</translation>
    </message>
    <message>
        <source>{} of it lie beyond the end of its track, and are left out</source>
        <translation>{} が線路の端を越えているため、その部分は除外します</translation>
    </message>
    <message>
        <source>{} of its doors are blocked by something on {}, and stay shut</source>
        <translation>扉 {} か所が {} 上のものにふさがれていて、開きません</translation>
    </message>
    <message>
        <source>{} of its {} doors are not beside {}, and stay shut</source>
        <translation>{1} か所の扉のうち {0} か所が {2} に面しておらず、開きません</translation>
    </message>
    <message>
        <source>{} of the kind {:.40} could not be read as lines in plan</source>
        <translation>種類 {1:.40} の {0} 個は、平面上の線として読めませんでした</translation>
    </message>
    <message>
        <source>{} of the turnout lies in a vertical curve; these rules allow none</source>
        <translation>分岐器の {} が縦曲線にかかっています。この設計基準では認められません</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{1} の {0}</translation>
    </message>
    <message>
        <source>{} of {} is linked already</source>
        <translation>{1} の{0}はすでに連結されています</translation>
    </message>
    <message>
        <source>{} of {} is not linked</source>
        <translation>{1} の{0}は連結されていません</translation>
    </message>
    <message>
        <source>{} of {} people</source>
        <translation>{1} 人中 {0} 人</translation>
    </message>
    <message>
        <source>{} of {} touches no other</source>
        <translation>{1} の{0}は、ほかの連結器に接していません</translation>
    </message>
    <message>
        <source>{} of {} trains arrive after the run ends at {}; if these are times of day, give the time at which the run starts</source>
        <translation>{1} 本中 {0} 本の列車が、実行終了の {2} より後に到着します。時刻で書かれている場合は、実行の開始時刻を指定してください</translation>
    </message>
    <message>
        <source>{} of {} wagons sorted, {}</source>
        <translation>{1} 両中 {0} 両を仕訳、{2}</translation>
    </message>
    <message>
        <source>{} on {}</source>
        <translation>{1} の {0}</translation>
    </message>
    <message>
        <source>{} outside</source>
        <translation>{} 超過</translation>
    </message>
    <message>
        <source>{} over {:.0f} m with 1 reversal: </source>
        <translation>{}、走行 {:.0f} m、折返し 1 回: </translation>
    </message>
    <message>
        <source>{} over {:.0f} m with {} reversals: </source>
        <translation>{}、走行 {:.0f} m、折返し {} 回: </translation>
    </message>
    <message>
        <source>{} over {:.0f} m: </source>
        <translation>{}、走行 {:.0f} m: </translation>
    </message>
    <message>
        <source>{} over {}</source>
        <translation>{1} の上の {0}</translation>
    </message>
    <message>
        <source>{} overlaps {}</source>
        <translation>{} が {} と重なっています</translation>
    </message>
    <message>
        <source>{} passes {} from {}</source>
        <translation>{0} が {2} から {1} の位置を通過します</translation>
    </message>
    <message>
        <source>{} people do not fit on its {:.1f} m² of floor, which hold {:.0f} at most. Enlarge it, or let them come at a rate</source>
        <translation>{} 人は床面積 {:.1f} m² に収まりません（最大 {:.0f} 人）。広げるか、発生率で指定してください</translation>
    </message>
    <message>
        <source>{} radius is {}</source>
        <translation>{}の半径が {} です</translation>
    </message>
    <message>
        <source>{} ran back on its way to {}</source>
        <translation>{} が {} へ向かう途中で逆走しました</translation>
    </message>
    <message>
        <source>{} ran into the side of {} at {}, at {}</source>
        <translation>{} が {} の側面に、{} で衝突しました（{}）</translation>
    </message>
    <message>
        <source>{} ran into {} at {}, too fast to couple</source>
        <translation>{} が {} に {} で衝突しました。速すぎて連結できません</translation>
    </message>
    <message>
        <source>{} ran through {}, which lay against it</source>
        <translation>{} が開通していない {} を割り出しました</translation>
    </message>
    <message>
        <source>{} reached the open end of {} at {}</source>
        <translation>{} が {} の開放端に {} で到達しました</translation>
    </message>
    <message>
        <source>{} retarder</source>
        <translation>{} カーリターダ</translation>
    </message>
    <message>
        <source>{} runs from 0 to {}</source>
        <translation>{} の範囲は 0 から {} です</translation>
    </message>
    <message>
        <source>{} runs into {}</source>
        <translation>{} が {} に接触します</translation>
    </message>
    <message>
        <source>{} runs of {}, {} wagons</source>
        <translation>{1}を {0} 回、貨車 {2} 両</translation>
    </message>
    <message>
        <source>{} seeds</source>
        <translation>シード {} 個</translation>
    </message>
    <message>
        <source>{} selected</source>
        <translation>{} 個を選択</translation>
    </message>
    <message>
        <source>{} spheres</source>
        <translation>球 {} 個</translation>
    </message>
    <message>
        <source>{} stands beyond the end of track &quot;{}&quot;, which is {} long</source>
        <translation>{} が線路「{}」（延長 {}）の端を越えています</translation>
    </message>
    <message>
        <source>{} stays traced: {}</source>
        <translation>{} はトレースのままです: {}</translation>
    </message>
    <message>
        <source>{} stopped short of a fouling point on its way to {}</source>
        <translation>{} が {} へ向かう途中、車両接触限界の手前で停止しました</translation>
    </message>
    <message>
        <source>{} stops before it is clear of {}</source>
        <translation>{}が {} を抜ける前に停止します</translation>
    </message>
    <message>
        <source>{} to its left</source>
        <translation>左へ {}</translation>
    </message>
    <message>
        <source>{} to its right</source>
        <translation>右へ {}</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} から {} まで</translation>
    </message>
    <message>
        <source>{} to {}{}</source>
        <translation>{} ～ {}{}</translation>
    </message>
    <message>
        <source>{} tracks</source>
        <translation>線路 {} 本</translation>
    </message>
    <message>
        <source>{} triangles</source>
        <translation>三角形 {} 個</translation>
    </message>
    <message>
        <source>{} was not checked, as it has not been dropped yet</source>
        <translation>{} はまだ掛けられていないため、確認していません</translation>
    </message>
    <message>
        <source>{} was there before, and is no sheet of this set</source>
        <translation>{} は以前からあるファイルで、この図面一式には含まれません</translation>
    </message>
    <message>
        <source>{} was uncoupled from {}</source>
        <translation>{} を {} から解放しました</translation>
    </message>
    <message>
        <source>{} would be on the locked layer &quot;{}&quot;; unlock that in Layers first</source>
        <translation>{} がロックされたレイヤー「{}」に入ってしまいます。先に「レイヤー」でロックを解除してください</translation>
    </message>
    <message>
        <source>{} would end in a turnout, but is jointed to {}</source>
        <translation>{} は分岐器で終わることになりますが、{} に接続されています</translation>
    </message>
    <message>
        <source>{} would go, but it still has {}</source>
        <translation>{} はなくなりますが、まだ {} があります</translation>
    </message>
    <message>
        <source>{} would lie beyond the end of {}</source>
        <translation>{} が {} の端を越えてしまいます</translation>
    </message>
    <message>
        <source>{} would no longer cross {} at {}: delete that first</source>
        <translation>{0} が {2} で {1} と交差しなくなります。先にそれを削除してください</translation>
    </message>
    <message>
        <source>{} would overlap {}</source>
        <translation>{} が {} と重なってしまいます</translation>
    </message>
    <message>
        <source>{} would stand in {}</source>
        <translation>{} が {} にかかってしまいます</translation>
    </message>
    <message>
        <source>{}, 1 material</source>
        <translation>{}、マテリアル 1 個</translation>
    </message>
    <message>
        <source>{}, and the limit is {} m; if that is not its size, name its unit</source>
        <translation>{}。上限は {} m です。大きさが違う場合は単位を指定してください</translation>
    </message>
    <message>
        <source>{}, at</source>
        <translation>{}の位置</translation>
    </message>
    <message>
        <source>{}, because readers of 3D models lose precision on map coordinates</source>
        <translation>{}。3D モデルを読むソフトでは、地図座標のままだと精度が落ちるためです</translation>
    </message>
    <message>
        <source>{}, compared</source>
        <translation>{}（比較）</translation>
    </message>
    <message>
        <source>{}, east</source>
        <translation>{}の東座標</translation>
    </message>
    <message>
        <source>{}, north</source>
        <translation>{}の北座標</translation>
    </message>
    <message>
        <source>{}, platform</source>
        <translation>{} ホーム</translation>
    </message>
    <message>
        <source>{}, so nothing was checked</source>
        <translation>{}。そのため何も確認していません</translation>
    </message>
    <message>
        <source>{}, {} materials</source>
        <translation>{}、マテリアル {} 個</translation>
    </message>
    <message>
        <source>{}: 1 sphere</source>
        <translation>{}: 球 1 個</translation>
    </message>
    <message>
        <source>{}: the cell is empty</source>
        <translation>{}: セルが空です</translation>
    </message>
    <message>
        <source>{}: the point in &quot;{}&quot; could mark decimals or thousands; write {}</source>
        <translation>{}: 「{}」のピリオドは小数点とも桁区切りとも読めます。{}書いてください</translation>
    </message>
    <message>
        <source>{}: {} could be hours and minutes, or minutes and seconds; write seconds or h:mm:ss</source>
        <translation>{}: {} は時分とも分秒とも読めます。秒か h:mm:ss で書いてください</translation>
    </message>
    <message>
        <source>{}: {} is needed and there is {}, so it is laid with radius {}</source>
        <translation>{}: {} 必要なところ {} しかないため、半径 {} で敷設します</translation>
    </message>
    <message>
        <source>{}: {} is neither yes nor no</source>
        <translation>{}: {} は yes でも no でもありません</translation>
    </message>
    <message>
        <source>{}: {} is not UTF-8; save the file so, or name its encoding</source>
        <translation>{}: {} は UTF-8 ではありません。UTF-8 で保存するか、文字コードを指定してください</translation>
    </message>
    <message>
        <source>{}: {} spheres</source>
        <translation>{}: 球 {} 個</translation>
    </message>
    <message>
        <source>{}; choose from {}</source>
        <translation>{}。選べるもの: {}</translation>
    </message>
    <message>
        <source>{}; if they are not, name its unit</source>
        <translation>{}。違う場合は単位を指定してください</translation>
    </message>
    <message>
        <source>{}; name its unit, or if it is in degrees, project it to metres</source>
        <translation>{}。単位を指定するか、度単位ならメートルに投影してください</translation>
    </message>
    <message>
        <source>{}; the least allowed {} is {}</source>
        <translation>{}。{}の最小値は {} です</translation>
    </message>
    <message>
        <source>{}; the least clearance allowed is {}</source>
        <translation>{}。最小離隔は {} です</translation>
    </message>
    <message>
        <source>{}; the least radius allowed {} is {}</source>
        <translation>{}。{}の最小半径は {} です</translation>
    </message>
    <message>
        <source>{}; the least spacing allowed for existing track is {}</source>
        <translation>{}。既設線の最小中心間隔は {} です</translation>
    </message>
    <message>
        <source>{}; the least spacing allowed is {}</source>
        <translation>{}。最小線路中心間隔は {} です</translation>
    </message>
    <message>
        <source>{}{} is no group code</source>
        <translation>{}{} はグループコードではありません</translation>
    </message>
    <message>
        <source>θa, to either side</source>
        <translation>θa。左右それぞれの角度</translation>
    </message>
    <message>
        <source>θv: people who head further apart avoid each other</source>
        <translation>θv。進行方向がこれより異なる人どうしは避け合います</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is missing, and was not packed</source>
        <translation>「{}」が見つからないため、パックしませんでした</translation>
    </message>
    <message>
        <source>a scene is packed into a new or an empty folder, so that nothing is replaced</source>
        <translation>何も上書きしないよう、シーンは新しいフォルダーか空のフォルダーにパックします</translation>
    </message>
    <message>
        <source>the file of &quot;{}&quot; is missing, and was not packed</source>
        <translation>「{}」のファイルが見つからないため、パックしませんでした</translation>
    </message>
    <message>
        <source>the file of &quot;{}&quot; is still missing</source>
        <translation>「{}」のファイルはまだ見つかりません</translation>
    </message>
    <message>
        <source>{} and {} would take the same place; rename one of them</source>
        <translation>{} と {} の保存先が同じになります。一方の名前を変更してください</translation>
    </message>
    <message>
        <source>{} cannot be locked</source>
        <translation>{} をロックできません</translation>
    </message>
    <message>
        <source>&quot;{:.40}&quot; is not a seed from 0 to {}, or a rising range such as 1-100</source>
        <translation>「{:.40}」は 0 から {} までのシードでも、1-100 のような昇順の範囲でもありません</translation>
    </message>
    <message>
        <source>&quot;{}&quot; could mean {} objects; give them names of their own</source>
        <translation>「{}」に該当するオブジェクトが {} 個あります。別々の名前を付けてください</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is neither true nor false</source>
        <translation>「{}」は true でも false でもありません</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not of the form KEY=VALUE</source>
        <translation>「{}」は KEY=VALUE の形式ではありません</translation>
    </message>
    <message>
        <source>a figure must be a number of less than {}, or null</source>
        <translation>指標は {} 未満の数値か null でなければなりません</translation>
    </message>
    <message>
        <source>it has other figures for {} than the parts before it</source>
        <translation>{} の指標がそれまでの部分と異なります</translation>
    </message>
    <message>
        <source>it is of another scene than the parts before it, or was run with other flags; parts may differ only in their seeds and in the values of their overrides</source>
        <translation>それまでの部分とシーンまたはフラグが異なります。部分ごとに変えられるのはシードと上書きする値だけです</translation>
    </message>
    <message>
        <source>it overrides other parameters than the parts before it; give each part the same keys</source>
        <translation>上書きするパラメータがそれまでの部分と異なります。どの部分にも同じキーを指定してください</translation>
    </message>
    <message>
        <source>it was run by version {}, and the parts before it by {}</source>
        <translation>バージョン {} で実行されていますが、それまでの部分は {} です</translation>
    </message>
    <message>
        <source>its run of {} with seed {} differs from that of a part before it</source>
        <translation>{} のシード {} の実行結果がそれまでの部分のものと異なります</translation>
    </message>
    <message>
        <source>seed {} comes twice, or is not one of the study&apos;s</source>
        <translation>シード {} が重複しているか、このスタディのものではありません</translation>
    </message>
    <message>
        <source>seed {} is given twice</source>
        <translation>シード {} が 2 回指定されています</translation>
    </message>
    <message>
        <source>studies of a hump and of a crowd cannot be merged</source>
        <translation>ハンプのスタディと群集のスタディは結合できません</translation>
    </message>
    <message>
        <source>the command that printed this failed: {:.300}</source>
        <translation>これを出力したコマンドは失敗しています: {:.300}</translation>
    </message>
    <message>
        <source>the run with seed {} has an impossible count of wagons</source>
        <translation>シード {} の実行の貨車数がありえない値です</translation>
    </message>
    <message>
        <source>the study has more cases than the limit of {}</source>
        <translation>スタディのケース数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>the study has no cases</source>
        <translation>スタディにケースがありません</translation>
    </message>
    <message>
        <source>the study has {} runs, and the limit is {}</source>
        <translation>スタディの実行回数は {} 回ですが、上限は {} 回です</translation>
    </message>
    <message>
        <source>the study&apos;s {} runs of {} figures each, with their summaries, are past the limit of {} figures</source>
        <translation>実行 {} 回、各 {} 個の指標とその集計は、指標数の上限 {} を超えています</translation>
    </message>
    <message>
        <source>the subject must be hump or crowd</source>
        <translation>subject は hump か crowd でなければなりません</translation>
    </message>
    <message>
        <source>the value of {:.100} must be a number, a text, true or false</source>
        <translation>{:.100} の値は数値、文字列、true、false のいずれかでなければなりません</translation>
    </message>
    <message>
        <source>there are more seeds than the limit of {}</source>
        <translation>シードの数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>there is no parameter &quot;{}&quot;{}</source>
        <translation>パラメータ「{}」はありません{}</translation>
    </message>
    <message>
        <source>these are not the figures of a hump</source>
        <translation>ハンプの指標ではありません</translation>
    </message>
    <message>
        <source>these values make more cases than the limit of {}</source>
        <translation>これらの値ではケース数が上限の {} を超えます</translation>
    </message>
    <message>
        <source>this case comes twice</source>
        <translation>このケースは重複しています</translation>
    </message>
    <message>
        <source>this case sets other parameters than the first</source>
        <translation>このケースは最初のケースと異なるパラメータを設定しています</translation>
    </message>
    <message>
        <source>this is not a study; make one with --seeds</source>
        <translation>スタディではありません。--seeds で作成してください</translation>
    </message>
    <message>
        <source>this run has {} figures, and its case names {}</source>
        <translation>この実行の指標は {} 個ですが、ケースでは {} 個です</translation>
    </message>
    <message>
        <source>with {}: {}</source>
        <translation>{} の場合: {}</translation>
    </message>
    <message>
        <source>{:.100} cannot be a figure&apos;s {}</source>
        <translation>{:.100} は指標の {} にできません</translation>
    </message>
    <message>
        <source>{} is set twice; for several values, put commas between them</source>
        <translation>{} が 2 回設定されています。複数の値はコンマで区切ってください</translation>
    </message>
    <message>
        <source>the version is not the number {}; a higher one needs a later Yardwright</source>
        <translation>バージョンが数値の {} ではありません。これより大きい場合は新しい Yardwright が必要です</translation>
    </message>
    <message>
        <source>Repulsion range</source>
        <translation>反発の範囲</translation>
    </message>
    <message>
        <source>Wall range</source>
        <translation>壁の反発の範囲</translation>
    </message>
    <message>
        <source>the row {} seems to sum up the others; delete it, or give it another label</source>
        <translation>行 {} はほかの行の集計のようです。削除するか、別の見出しを付けてください</translation>
    </message>
</context>
<context>
    <name>CurveStrips</name>
    <message>
        <source>Time, s</source>
        <translation>時間 (s)</translation>
    </message>
    <message>
        <source>Speed, m/s</source>
        <translation>速度 (m/s)</translation>
    </message>
    <message>
        <source>To %1, the hardest</source>
        <translation>%1 行き（最難進路）</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>%1 行き</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>The language changes the next time that you start Yardwright. You can go on working until then.</source>
        <translation>言語は、次に Yardwright を起動したときに切り替わります。それまではこのまま作業を続けられます。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>The language from the next start on</source>
        <translation>次回の起動から使う言語</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>Language: %1</source>
        <translation>言語: %1</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Protrusion of each sphere</source>
        <translation>各球のはみ出し量</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Not covered</source>
        <translation>未被覆</translation>
    </message>
    <message>
        <source>Worst gap: %1</source>
        <translation>最大の隙間: %1</translation>
    </message>
    <message>
        <source>Worst protrusion: %1</source>
        <translation>最大はみ出し量: %1</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>伸び</translation>
    </message>
</context>
<context>
    <name>QProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>SphereExchange</name>
    <message>
        <source>%1 was not imported.</source>
        <translation>%1 はインポートされませんでした。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>%1 を読み込めませんでした。</translation>
    </message>
    <message>
        <source>Imported %1. Its centres were relative to the middle of the mesh&apos;s box, as the Trinity toolkit writes them.</source>
        <translation>%1 をインポートしました。中心座標は、Trinity ツールキットの出力と同じく、メッシュの外接直方体の中心が基準でした。</translation>
    </message>
    <message>
        <source>Imported %1. Its centres were in the mesh&apos;s own coordinates.</source>
        <translation>%1 をインポートしました。中心座標はメッシュ自体の座標系でした。</translation>
    </message>
    <message>
        <source>Import spheres</source>
        <translation>球をインポート</translation>
    </message>
    <message>
        <source>Sphere trees (*.sph);;All files (*)</source>
        <translation>球ツリー (*.sph);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Checking the cover</source>
        <translation>被覆を確認中</translation>
    </message>
    <message>
        <source>Export spheres</source>
        <translation>球をエクスポート</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 を書き込み中</translation>
    </message>
    <message>
        <source>Sphere view as PNG</source>
        <translation>球のビュー (PNG)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Chart as CSV</source>
        <translation>グラフ (CSV)</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>%1 を書き込めませんでした。</translation>
    </message>
</context>
<context>
    <name>TrackFitDialog</name>
    <message>
        <source>Fit straights and arcs</source>
        <translation>直線と円弧の当てはめ</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>How far the fitted track may lie from the traced line</source>
        <translation>当てはめた線路がトレース線から離れてよい距離</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>プレビュー(&amp;P)</translation>
    </message>
    <message>
        <source>Tracks that stay traced</source>
        <translation>トレースのまま残る線路</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>当てはめ</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>線路</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>選択した %1 本</translation>
    </message>
    <message>
        <source>All %1 that are traced</source>
        <translation>トレースした %1 本すべて</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容差</translation>
    </message>
    <message>
        <source>Fitting straights and arcs…</source>
        <translation>直線と円弧を当てはめ中…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
</context>
<context>
    <name>yardwright::ActionSearch</name>
    <message>
        <source>Search actions</source>
        <translation>コマンドの検索</translation>
    </message>
    <message>
        <source>Type to search; Enter runs the action</source>
        <translation>入力して検索し、Enter で実行します</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>コマンド</translation>
    </message>
</context>
<context>
    <name>yardwright::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>%1 件すべて表示</translation>
    </message>
</context>
<context>
    <name>yardwright::CabPanel</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>後進</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>中立</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前進</translation>
    </message>
    <message>
        <source>The way that the locomotive pulls (Left, Right)</source>
        <translation>機関車の進行方向（←、→）</translation>
    </message>
    <message>
        <source>Reverser</source>
        <translation>逆転器</translation>
    </message>
    <message>
        <source>Notch</source>
        <translation>ノッチ</translation>
    </message>
    <message>
        <source>Power (Up, Down)</source>
        <translation>力行（↑、↓）</translation>
    </message>
    <message>
        <source>Train brake</source>
        <translation>貫通ブレーキ</translation>
    </message>
    <message>
        <source>Brakes all that is coupled (full stop and comma keys)</source>
        <translation>連結した全車両にブレーキをかけます（ピリオドとコンマのキー）</translation>
    </message>
    <message>
        <source>Notch 14 of 14 · forward · moving north-west</source>
        <translation>ノッチ 14/14 · 前進 · 北西へ 00.00 m/s</translation>
    </message>
    <message>
        <source>%1 km/h</source>
        <translation>%1 km/h</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>%1 m/s %2</source>
        <translation>%2へ %1 m/s</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>前進</translation>
    </message>
    <message>
        <source>reverse</source>
        <translation>後進</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>中立</translation>
    </message>
    <message>
        <source>Notch %1 of %2 · %3 · %4</source>
        <translation>ノッチ %1/%2 · %3 · %4</translation>
    </message>
    <message>
        <source>No locomotive is driven</source>
        <translation>運転中の機関車はありません</translation>
    </message>
</context>
<context>
    <name>yardwright::CatalogueDialog</name>
    <message>
        <source>Catalogue</source>
        <translation>カタログ</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>ファイルから追加…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>ファイルに保存…</translation>
    </message>
    <message>
        <source>Not yet usable: %1</source>
        <translation>まだ使えません: %1</translation>
    </message>
    <message>
        <source>Add types</source>
        <translation>形式の追加</translation>
    </message>
    <message>
        <source>Catalogues (*.json);;All files (*)</source>
        <translation>カタログ (*.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The catalogue could not be read.</source>
        <translation>カタログを読み込めませんでした。</translation>
    </message>
    <message>
        <source>Save your types</source>
        <translation>独自の形式の保存</translation>
    </message>
    <message>
        <source>Catalogues (*.json)</source>
        <translation>カタログ (*.json)</translation>
    </message>
    <message>
        <source>The catalogue could not be saved.</source>
        <translation>カタログを保存できませんでした。</translation>
    </message>
</context>
<context>
    <name>yardwright::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
</context>
<context>
    <name>yardwright::ClearanceCommands</name>
    <message>
        <source>New route</source>
        <translation>新規経路</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>柱</translation>
    </message>
    <message>
        <source>&amp;Show clearances</source>
        <translation>離隔を表示(&amp;S)</translation>
    </message>
    <message>
        <source>The chart and the cross-section of a route</source>
        <translation>経路のグラフと横断面図</translation>
    </message>
    <message>
        <source>Edit the loading &amp;gauge</source>
        <translation>車両限界を編集(&amp;G)</translation>
    </message>
    <message>
        <source>Choose the outline that loads must keep within, or reshape it</source>
        <translation>積荷が収まるべき輪郭を選ぶか、変形します</translation>
    </message>
    <message>
        <source>Edit gauge</source>
        <translation>限界を編集</translation>
    </message>
    <message>
        <source>Export %1…</source>
        <translation>%1 をエクスポート…</translation>
    </message>
    <message>
        <source>clearances as CSV</source>
        <translation>離隔 (CSV)</translation>
    </message>
    <message>
        <source>conflicts as CSV</source>
        <translation>支障箇所 (CSV)</translation>
    </message>
    <message>
        <source>clearance chart as PNG</source>
        <translation>離隔のグラフ (PNG)</translation>
    </message>
    <message>
        <source>cross-section as PNG</source>
        <translation>横断面図 (PNG)</translation>
    </message>
</context>
<context>
    <name>yardwright::ClearancePanel</name>
    <message>
        <source>Clearance</source>
        <translation>離隔</translation>
    </message>
    <message>
        <source>The route on show</source>
        <translation>表示中の経路</translation>
    </message>
    <message>
        <source>Click or drag to move the vehicle along its route</source>
        <translation>クリックかドラッグで、車両を経路に沿って動かします</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>掃引中…</translation>
    </message>
    <message>
        <source>To sweep a vehicle and its load along a route, choose New route, click the vehicle, and click where it goes.</source>
        <translation>車両と積荷を経路に沿って掃引するには、「新規経路」を選び、車両、行き先の順にクリックします。</translation>
    </message>
    <message>
        <source>✓ Clear.</source>
        <translation>✓ 支障なし。</translation>
    </message>
    <message>
        <source>▲ 1 finding.</source>
        <translation>▲ 指摘 1 件。</translation>
    </message>
    <message>
        <source>▲ %1 findings.</source>
        <translation>▲ 指摘 %1 件。</translation>
    </message>
</context>
<context>
    <name>yardwright::ClothBar</name>
    <message>
        <source>Fitting spheres for %1…</source>
        <translation>%1 用の球をフィット中…</translation>
    </message>
    <message>
        <source>Pulling %1. Escape puts it back.</source>
        <translation>%1 を引いています。Esc で元に戻します。</translation>
    </message>
    <message>
        <source>%1 is settling…</source>
        <translation>%1 が落ち着くのを計算中…</translation>
    </message>
    <message>
        <source>%1 cannot be draped: %2</source>
        <translation>%1 を掛けられません: %2</translation>
    </message>
    <message>
        <source>stretch %1, at worst %2.</source>
        <translation>伸び %1、最大 %2。</translation>
    </message>
    <message>
        <source>%1 has not been dropped yet.</source>
        <translation>%1 はまだ掛けられていません。</translation>
    </message>
    <message>
        <source>%1 lies in place: %2</source>
        <translation>%1 は掛かっています: %2</translation>
    </message>
    <message>
        <source>%1 hangs free: %2</source>
        <translation>%1 は宙づりです: %2</translation>
    </message>
    <message>
        <source>%1 has fallen off. Shift it or tie it down, and drop it again.</source>
        <translation>%1 は落ちました。位置をずらすかロープを掛けて、掛け直してください。</translation>
    </message>
    <message>
        <source>%1 is out of date: what it lay on has changed. Drop it again.</source>
        <translation>%1 は、下にあるものが変わったため最新ではありません。掛け直してください。</translation>
    </message>
    <message>
        <source>%1 is out of date. %2.</source>
        <translation>%1 は最新ではありません。%2。</translation>
    </message>
</context>
<context>
    <name>yardwright::ClothCommands</name>
    <message>
        <source>&amp;Drop a sheet</source>
        <translation>シートを掛ける(&amp;D)</translation>
    </message>
    <message>
        <source>A tarpaulin or other cloth, on the selected wagon, scenery or mesh</source>
        <translation>選択した貨車、地物、メッシュに、貨車シートなどの布を掛けます</translation>
    </message>
    <message>
        <source>Drop sheet</source>
        <translation>シート掛け</translation>
    </message>
    <message>
        <source>Drop &amp;again</source>
        <translation>掛け直す(&amp;A)</translation>
    </message>
    <message>
        <source>Let the cloth fall afresh</source>
        <translation>布をもう一度落とします</translation>
    </message>
    <message>
        <source>&amp;Stop settling</source>
        <translation>計算を止める(&amp;S)</translation>
    </message>
    <message>
        <source>Keep the cloth as it is now</source>
        <translation>布を今の形のままにします</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>&amp;Tie down</source>
        <translation>ロープ掛け(&amp;T)</translation>
    </message>
    <message>
        <source>Cords from the cloth&apos;s edge to the wagon&apos;s frame, or to the ground</source>
        <translation>布の縁から貨車の台枠や地面へロープを張ります</translation>
    </message>
    <message>
        <source>&amp;Pin points</source>
        <translation>点を固定(&amp;P)</translation>
    </message>
    <message>
        <source>Then a click on the cloth in 3D pins or frees a point, and a pull ends with a pin</source>
        <translation>3D で布をクリックすると点を固定または解除し、引いて離すとその位置に固定します</translation>
    </message>
    <message>
        <source>Click the cloth in 3D to pin or free a point, or drag a point and let go to pin it there. Escape ends this.</source>
        <translation>3D で布をクリックして点を固定または解除します。点をドラッグして離すとそこに固定します。Esc で終了します。</translation>
    </message>
    <message>
        <source>&amp;Free all points</source>
        <translation>すべての固定を解除(&amp;F)</translation>
    </message>
    <message>
        <source>Take out every pin and cord</source>
        <translation>すべての固定点とロープを外します</translation>
    </message>
    <message>
        <source>Show st&amp;retch</source>
        <translation>伸びを表示(&amp;R)</translation>
    </message>
    <message>
        <source>Colour cloths by how far they are stretched</source>
        <translation>布を伸びの大きさで色分けします</translation>
    </message>
    <message>
        <source>Show the sp&amp;heres under it</source>
        <translation>下の球を表示(&amp;H)</translation>
    </message>
    <message>
        <source>The cloth as a net, over the spheres that it lies on</source>
        <translation>布を網で描き、その下の球を表示します</translation>
    </message>
    <message>
        <source>&amp;Compare tree levels…</source>
        <translation>ツリーのレベルを比較(&amp;C)…</translation>
    </message>
    <message>
        <source>Drop the cloth on each level, for its accuracy against its cost</source>
        <translation>各レベルに布を掛けて、精度と計算時間を比べます</translation>
    </message>
    <message>
        <source>Cloth as OBJ</source>
        <translation>布 (OBJ)</translation>
    </message>
    <message>
        <source>Cloth as glTF</source>
        <translation>布 (glTF)</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 をエクスポート</translation>
    </message>
    <message>
        <source>Drop a sheet on it</source>
        <translation>シートを掛ける</translation>
    </message>
</context>
<context>
    <name>yardwright::ConsistStrip</name>
    <message>
        <source>Linked. Click to open it</source>
        <translation>連結中。クリックで解放します</translation>
    </message>
    <message>
        <source>Open, and touching another. Click to close it</source>
        <translation>解放中で、相手に接しています。クリックで連結します</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>相手なし</translation>
    </message>
    <message>
        <source>Coupler of %1. %2</source>
        <translation>%1 の連結器。%2</translation>
    </message>
    <message>
        <source>Select %1</source>
        <translation>%1 を選択</translation>
    </message>
    <message>
        <source>The hand brake is on</source>
        <translation>手ブレーキ緊締中</translation>
    </message>
    <message>
        <source>The hand brake is off</source>
        <translation>手ブレーキ緩解中</translation>
    </message>
    <message>
        <source>Hand brake of %1</source>
        <translation>%1 の手ブレーキ</translation>
    </message>
</context>
<context>
    <name>yardwright::CrowdCommands</name>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Running %1 seeds…</source>
        <translation>シード %1 個を実行中…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>It cannot be run. %1</source>
        <translation>実行できません。%1</translation>
    </message>
    <message>
        <source>The run was stopped. What it got through can be played, but it has no results.</source>
        <translation>実行を中止しました。そこまでは再生できますが、結果はありません。</translation>
    </message>
    <message>
        <source>The scenario has changed since the last run.</source>
        <translation>前回の実行後にシナリオが変更されています。</translation>
    </message>
    <message>
        <source>A scenario needs a floor or a platform, people from a source or a train, and somewhere to go.</source>
        <translation>シナリオには、床かホーム、発生源か列車からの人、そして行き先が必要です。</translation>
    </message>
    <message>
        <source>Not run yet.</source>
        <translation>未実行です。</translation>
    </message>
    <message>
        <source> Kept: now change something, and run again.</source>
        <translation>保持しました。何かを変更して、もう一度実行してください。</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>Add a storey &amp;above</source>
        <translation>上に階を追加(&amp;A)</translation>
    </message>
    <message>
        <source>Add storey</source>
        <translation>階を追加</translation>
    </message>
    <message>
        <source>Add a storey &amp;below</source>
        <translation>下に階を追加(&amp;B)</translation>
    </message>
    <message>
        <source>Show the storey above</source>
        <translation>上の階を表示</translation>
    </message>
    <message>
        <source>Show the storey below</source>
        <translation>下の階を表示</translation>
    </message>
    <message>
        <source>Add a &amp;group</source>
        <translation>グループを追加(&amp;G)</translation>
    </message>
    <message>
        <source>People with speeds, delays and a route of their own</source>
        <translation>独自の速度、遅れ、経路を持つ人の集まり</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>グループを追加</translation>
    </message>
    <message>
        <source>Add a trai&amp;n</source>
        <translation>列車を追加(&amp;N)</translation>
    </message>
    <message>
        <source>After the last at the selected platform, and like it</source>
        <translation>選択したホームの最終列車の後に、同じ内容で追加します</translation>
    </message>
    <message>
        <source>Import a &amp;floor plan…</source>
        <translation>平面図をインポート(&amp;F)…</translation>
    </message>
    <message>
        <source>WKT or DXF, onto the storey on show</source>
        <translation>WKT か DXF を、表示中の階に読み込みます</translation>
    </message>
    <message>
        <source>Import a t&amp;imetable…</source>
        <translation>時刻表をインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Replace the trains with those of a CSV file</source>
        <translation>列車を CSV ファイルの内容に置き換えます</translation>
    </message>
    <message>
        <source>Import start &amp;points…</source>
        <translation>出発点をインポート(&amp;P)…</translation>
    </message>
    <message>
        <source>For the selected source, from a CSV file with x and y</source>
        <translation>選択した発生源に、x と y のある CSV ファイルから読み込みます</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>Simulate the crowd, and play it</source>
        <translation>群集をシミュレーションして再生します</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Cancel the run</source>
        <translation>実行を中止します</translation>
    </message>
    <message>
        <source>&amp;Keep to compare</source>
        <translation>比較用に保持(&amp;K)</translation>
    </message>
    <message>
        <source>Show this run beside the next, after you have changed something</source>
        <translation>変更後の次の実行と並べて、この実行を表示します</translation>
    </message>
    <message>
        <source>&amp;Compare with a file…</source>
        <translation>ファイルと比較(&amp;C)…</translation>
    </message>
    <message>
        <source>Run another scene, and show it beside this one</source>
        <translation>別のシーンを実行し、このシーンと並べて表示します</translation>
    </message>
    <message>
        <source>Stop comparin&amp;g</source>
        <translation>比較を終了(&amp;G)</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>先頭へ</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>コマ戻し</translation>
    </message>
    <message>
        <source>Pla&amp;y or pause</source>
        <translation>再生／一時停止(&amp;Y)</translation>
    </message>
    <message>
        <source>Runs first if the scenario has changed</source>
        <translation>シナリオが変更されていれば、先に実行します</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>コマ送り</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>末尾へ</translation>
    </message>
    <message>
        <source>&amp;Crowd</source>
        <translation>群集(&amp;C)</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 をエクスポート</translation>
    </message>
    <message>
        <source>Report as PDF</source>
        <translation>レポート (PDF)</translation>
    </message>
    <message>
        <source>Results as CSV</source>
        <translation>結果 (CSV)</translation>
    </message>
    <message>
        <source>Chart as PNG</source>
        <translation>グラフ (PNG)</translation>
    </message>
    <message>
        <source>Chart as CSV</source>
        <translation>グラフ (CSV)</translation>
    </message>
    <message>
        <source>Trajectories as %1</source>
        <translation>軌跡 (%1)</translation>
    </message>
    <message>
        <source>Scenario as JSON</source>
        <translation>シナリオ (JSON)</translation>
    </message>
    <message>
        <source>Floors of this storey as WKT</source>
        <translation>この階の床 (WKT)</translation>
    </message>
    <message>
        <source>Timetable as CSV</source>
        <translation>時刻表 (CSV)</translation>
    </message>
    <message>
        <source>Export the timetable…</source>
        <translation>時刻表をエクスポート…</translation>
    </message>
</context>
<context>
    <name>yardwright::CrowdExchange</name>
    <message>
        <source>Import a floor plan</source>
        <translation>平面図のインポート</translation>
    </message>
    <message>
        <source>Floor plans (*.wkt *.dxf);;All files (*)</source>
        <translation>平面図 (*.wkt *.dxf);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import a timetable</source>
        <translation>時刻表のインポート</translation>
    </message>
    <message>
        <source>The first train is due at %1. The run starts at:</source>
        <translation>最初の列車の到着予定は %1 です。実行の開始時刻:</translation>
    </message>
    <message>
        <source>That is after the first train</source>
        <translation>最初の列車より後の時刻です</translation>
    </message>
    <message>
        <source>Timetables (*.csv);;All files (*)</source>
        <translation>時刻表 (*.csv);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import start points</source>
        <translation>出発点のインポート</translation>
    </message>
    <message>
        <source>Tables with x and y (*.csv);;All files (*)</source>
        <translation>x と y のある表 (*.csv);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較するファイル</translation>
    </message>
    <message>
        <source>Scenes and scenarios (*.yard *.json);;All files (*)</source>
        <translation>シーンとシナリオ (*.yard *.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>%1 を実行中</translation>
    </message>
    <message>
        <source>%1 could not be run.</source>
        <translation>%1 を実行できませんでした。</translation>
    </message>
    <message>
        <source>Floors as WKT</source>
        <translation>床 (WKT)</translation>
    </message>
    <message>
        <source>Results as CSV</source>
        <translation>結果 (CSV)</translation>
    </message>
    <message>
        <source>Report as PDF</source>
        <translation>レポート (PDF)</translation>
    </message>
    <message>
        <source>Chart as CSV</source>
        <translation>グラフ (CSV)</translation>
    </message>
</context>
<context>
    <name>yardwright::CrowdPlanView</name>
    <message>
        <source>Drag out a floor (L), or lay a track (T) and put a platform (P) beside it.
Then add a source of people (U), and an exit (E) or a train (N).</source>
        <translation>床をドラッグで描く (L) か、線路を敷いて (T) 脇にホームを置きます (P)。
次に人の発生源 (U) と、出口 (E) か列車 (N) を追加します。</translation>
    </message>
</context>
<context>
    <name>yardwright::CrowdTools</name>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Select, move and reshape, or pick a person</source>
        <translation>選択、移動、変形をします。人も選べます</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>線路</translation>
    </message>
    <message>
        <source>Draw a track for a platform to lie along</source>
        <translation>ホームを沿わせる線路を描きます</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Make a platform beside a track</source>
        <translation>線路の脇にホームを作ります</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>列車</translation>
    </message>
    <message>
        <source>Add a train to a platform&apos;s timetable</source>
        <translation>ホームの時刻表に列車を追加します</translation>
    </message>
    <message>
        <source>People can walk here</source>
        <translation>人が歩ける範囲です</translation>
    </message>
    <message>
        <source>A wall or railing on a floor</source>
        <translation>床の上の壁や柵です</translation>
    </message>
    <message>
        <source>People walk round it</source>
        <translation>人はこれを避けて歩きます</translation>
    </message>
    <message>
        <source>Stair</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Join two storeys by stairs or an escalator</source>
        <translation>2 つの階を階段かエスカレーターでつなぎます</translation>
    </message>
    <message>
        <source>Ticket gates or a door, from wall to wall</source>
        <translation>壁から壁までの改札や扉です</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>発生源</translation>
    </message>
    <message>
        <source>People start here</source>
        <translation>人はここから出発します</translation>
    </message>
    <message>
        <source>People leave here</source>
        <translation>人はここから退出します</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>経由点</translation>
    </message>
    <message>
        <source>Give a group a route</source>
        <translation>グループに経路を与えます</translation>
    </message>
    <message>
        <source>Measures the flow across it</source>
        <translation>線を横切る流量を計測します</translation>
    </message>
    <message>
        <source>Measures density and speed</source>
        <translation>密度と速度を計測します</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Turn the selection</source>
        <translation>選択対象を回転します</translation>
    </message>
</context>
<context>
    <name>yardwright::CrowdWorkspace</name>
    <message>
        <source>Plan of the variant</source>
        <translation>比較案の平面図</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘事項</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>時刻表</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>指摘事項 (%1)</translation>
    </message>
    <message>
        <source>These results are from before the last edits. </source>
        <translation>この結果は最後の編集より前のものです。</translation>
    </message>
    <message>
        <source>What you draw in the plan appears here.</source>
        <translation>平面図に描いたものがここに表示されます。</translation>
    </message>
    <message>
        <source>No train is due. Click a platform with the Train tool (N), or import a timetable.</source>
        <translation>列車の予定がありません。列車ツール (N) でホームをクリックするか、時刻表をインポートしてください。</translation>
    </message>
</context>
<context>
    <name>yardwright::CutListCommands</name>
    <message>
        <source>Rows of the cut &amp;list</source>
        <translation>分解表の行(&amp;L)</translation>
    </message>
    <message>
        <source>Fill the cut list at &amp;random…</source>
        <translation>分解表をランダムに作成(&amp;R)…</translation>
    </message>
    <message>
        <source>Replace it with mixed traffic</source>
        <translation>さまざまな貨車で置き換えます</translation>
    </message>
    <message>
        <source>&amp;Import a cut list…</source>
        <translation>分解表をインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>A CSV file with the columns wagon and track</source>
        <translation>wagon 列と track 列のある CSV ファイル</translation>
    </message>
    <message>
        <source>&amp;Add a wagon to the cut list</source>
        <translation>分解表に貨車を追加(&amp;A)</translation>
    </message>
    <message>
        <source>A visitor like the row before it</source>
        <translation>前の行と同様の外来車を追加します</translation>
    </message>
    <message>
        <source>Add the &amp;selected vehicles to the cut list</source>
        <translation>選択した車両を分解表に追加(&amp;S)</translation>
    </message>
    <message>
        <source>Hump these wagons &amp;earlier</source>
        <translation>分解の順番を早める(&amp;E)</translation>
    </message>
    <message>
        <source>Hump these wagons &amp;later</source>
        <translation>分解の順番を遅らせる(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Take these wagons off the cut list</source>
        <translation>分解表から外す(&amp;T)</translation>
    </message>
    <message>
        <source>Fill the cut list</source>
        <translation>分解表の作成</translation>
    </message>
    <message>
        <source>Wagons, in place of those in the list:</source>
        <translation>貨車の両数（現在の内容と置き換えます）:</translation>
    </message>
    <message>
        <source>Import a cut list</source>
        <translation>分解表のインポート</translation>
    </message>
    <message>
        <source>Cut lists (*.csv);;All files (*)</source>
        <translation>分解表 (*.csv);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>yardwright::CutListPanel</name>
    <message>
        <source>Cut list</source>
        <translation>分解表</translation>
    </message>
    <message>
        <source>The wagons to hump, in order, each with its track. Add some, fill the list at random, or import a CSV file with the columns wagon and track.</source>
        <translation>分解する貨車と仕訳先を順に並べた表です。貨車を追加するか、ランダムに作成するか、wagon 列と track 列のある CSV ファイルをインポートしてください。</translation>
    </message>
</context>
<context>
    <name>yardwright::DesignCommands</name>
    <message>
        <source>Give &amp;levels to the whole fan</source>
        <translation>線群全体に標高を設定(&amp;L)</translation>
    </message>
    <message>
        <source>All tracks that branch from the selected one take its profile. Select more tracks to change only those</source>
        <translation>選択した線路から分岐するすべての線路を、その縦断に合わせます。ほかの線路も選択すると、それらだけを変更します</translation>
    </message>
    <message>
        <source>Design &amp;rules</source>
        <translation>設計基準(&amp;R)</translation>
    </message>
    <message>
        <source>Catal&amp;ogue…</source>
        <translation>カタログ(&amp;O)…</translation>
    </message>
    <message>
        <source>Copy and edit types of turnout and vehicle</source>
        <translation>分岐器と車両の形式をコピーして編集します</translation>
    </message>
    <message>
        <source>Check by these rules</source>
        <translation>この設計基準で照査します</translation>
    </message>
    <message>
        <source>Edit the rules…</source>
        <translation>設計基準を編集…</translation>
    </message>
    <message>
        <source>Change this scene&apos;s limits, or save them as a file</source>
        <translation>このシーンの制限値を変更するか、ファイルに保存します</translation>
    </message>
    <message>
        <source>Rules from a file…</source>
        <translation>設計基準をファイルから読み込む…</translation>
    </message>
    <message>
        <source>Your catalogue could not be read. Mend or remove the file.</source>
        <translation>独自のカタログを読み込めませんでした。ファイルを修正するか削除してください。</translation>
    </message>
    <message>
        <source>Your catalogue could not be saved.</source>
        <translation>独自のカタログを保存できませんでした。</translation>
    </message>
</context>
<context>
    <name>yardwright::ErrorPanel</name>
    <message>
        <source>Gap %1</source>
        <translation>隙間 %1</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>証明済み</translation>
    </message>
    <message>
        <source>%1 % of the surface is in no sphere of this level</source>
        <translation>表面の %1 % が、このレベルのどの球にも含まれていません</translation>
    </message>
    <message>
        <source>Error by level</source>
        <translation>レベル別の誤差</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>フィット</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Spheres</source>
        <translation>球の数</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>被覆</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>The most that the spheres stick out from the mesh</source>
        <translation>球がメッシュからはみ出す最大量</translation>
    </message>
    <message>
        <source>How far they stick out on average</source>
        <translation>はみ出し量の平均</translation>
    </message>
    <message>
        <source>Worst protrusion</source>
        <translation>最大はみ出し</translation>
    </message>
    <message>
        <source>Each fit&apos;s error is charted here against its number of spheres.</source>
        <translation>各フィットの誤差を、球の数に対するグラフでここに表示します。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>計測中…</translation>
    </message>
</context>
<context>
    <name>yardwright::FileCommands</name>
    <message>
        <source>It was far larger than the wagon, and has been scaled to %1</source>
        <translation>貨車より大幅に大きかったため、%1 倍に縮小しました</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>The example could not be opened.</source>
        <translation>サンプルを開けませんでした。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>%1 を読み込めませんでした。</translation>
    </message>
    <message>
        <source>Scenes, alignments, meshes and floor plans (*.yard %1);;All files (*)</source>
        <translation>シーン、線形、メッシュ、平面図 (*.yard %1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Alignments, maps, meshes, floor plans and scenes (%1 *.yard);;All files (*)</source>
        <translation>線形、地図、メッシュ、平面図、シーン (%1 *.yard);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Yardwright scene</source>
        <translation>Yardwright シーン</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 を保存中</translation>
    </message>
    <message>
        <source>%1 could not be saved. The scene is still open, and any old file is as it was.</source>
        <translation>%1 を保存できませんでした。シーンは開いたままで、既存のファイルは変更されていません。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 を書き込み中</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>%1 を書き込めませんでした。</translation>
    </message>
    <message>
        <source>Load rules</source>
        <translation>設計基準の読み込み</translation>
    </message>
    <message>
        <source>Rule sets (*.json);;All files (*)</source>
        <translation>設計基準 (*.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>%1 was not written.</source>
        <translation>%1 は書き込まれませんでした。</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか？</translation>
    </message>
    <message>
        <source>Yardwright</source>
        <translation>Yardwright</translation>
    </message>
    <message>
        <source>Meshes (%1);;All files (*)</source>
        <translation>メッシュ (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>%1 has nothing to place or to fit.</source>
        <translation>%1 には、配置やフィットができるものがありません。</translation>
    </message>
    <message>
        <source>Import mesh</source>
        <translation>メッシュのインポート</translation>
    </message>
    <message>
        <source>Find the file of %1</source>
        <translation>%1 のファイルを指定</translation>
    </message>
    <message>
        <source>%1 is not in %2. Its encoding:</source>
        <translation>%1 は %2 ではありません。文字コード:</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>画像 (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>DXF drawings (*.dxf);;All files (*)</source>
        <translation>DXF 図面 (*.dxf);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Looking for the other missing files</source>
        <translation>見つからないほかのファイルを検索中</translation>
    </message>
    <message>
        <source>Relink</source>
        <translation>再リンク</translation>
    </message>
    <message>
        <source>Found %1 of the %2 missing files</source>
        <translation>見つからなかったファイル %2 個のうち %1 個が見つかりました</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>ファイルが変更されています</translation>
    </message>
    <message>
        <source>%1 has been changed since you opened or saved it.

Overwriting loses that change, and reloading loses yours. Saving under another name keeps both.</source>
        <translation>%1 は、開くか保存した後で変更されています。

上書きするとその変更が、再読み込みすると自分の変更が失われます。別の名前で保存すれば両方とも残ります。</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved since you opened or saved it.</source>
        <translation>%1 は、開くか保存した後で削除または移動されています。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save it again</source>
        <translation>保存し直す(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>Save &amp;elsewhere…</source>
        <translation>別の名前で保存(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>yardwright::FindingsPanel</name>
    <message>
        <source>The crowd scenario</source>
        <translation>群集シナリオ</translation>
    </message>
    <message>
        <source>%1 m along %2</source>
        <translation>%2 の %1 m 地点</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘事項</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>They are marked in the plan, and yardwright-cli check lists them all.</source>
        <translation>平面図に印を付けています。yardwright-cli check ですべてを一覧できます。</translation>
    </message>
    <message>
        <source>Nothing is wrong with the station.</source>
        <translation>駅に問題はありません。</translation>
    </message>
    <message>
        <source>Nothing breaks the %1 rules.</source>
        <translation>設計基準 %1 への違反はありません。</translation>
    </message>
</context>
<context>
    <name>yardwright::FitList</name>
    <message>
        <source>Meshes and fits</source>
        <translation>メッシュとフィット</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>ファイルなし</translation>
    </message>
    <message>
        <source>%1
Spheres on its last level: %2</source>
        <translation>%1
最終レベルの球の数: %2</translation>
    </message>
</context>
<context>
    <name>yardwright::FitRunner</name>
    <message>
        <source>Closed the gaps: 1 sphere grew, by %1 in radius</source>
        <translation>隙間を解消しました。球 1 個の半径を %1 大きくしました</translation>
    </message>
    <message>
        <source>Closed the gaps: %1 spheres grew, by at most %2 in radius</source>
        <translation>隙間を解消しました。球 %1 個の半径を最大 %2 大きくしました</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1に失敗しました: %2</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>フィット</translation>
    </message>
    <message>
        <source>Refitting</source>
        <translation>再フィット</translation>
    </message>
    <message>
        <source>Closing the gaps</source>
        <translation>隙間の解消</translation>
    </message>
    <message>
        <source>%1 was stopped, as what it worked on has changed</source>
        <translation>対象が変更されたため、%1を中止しました</translation>
    </message>
    <message>
        <source>The spheres came out as they were; another seed gives another fit</source>
        <translation>球は前と同じ結果になりました。シードを変えると別のフィットになります</translation>
    </message>
</context>
<context>
    <name>yardwright::GaugeTables</name>
    <message>
        <source>Loading gauge</source>
        <translation>車両限界</translation>
    </message>
    <message>
        <source>The gauge is no wider on curves.</source>
        <translation>曲線での拡幅はありません。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>輪郭</translation>
    </message>
    <message>
        <source>Widening on curves</source>
        <translation>曲線での拡幅</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>行を追加</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>行を削除</translation>
    </message>
</context>
<context>
    <name>yardwright::HumpCommands</name>
    <message>
        <source>Show the &amp;cut list</source>
        <translation>分解表を表示(&amp;C)</translation>
    </message>
    <message>
        <source>The wagons to hump, and many runs of them</source>
        <translation>分解する貨車と、その反復試行</translation>
    </message>
    <message>
        <source>&amp;Export as CSV</source>
        <translation>CSV にエクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Study the hump</source>
        <translation>ハンプを検討(&amp;S)</translation>
    </message>
    <message>
        <source>Show the rollers&apos; curves and the figures</source>
        <translation>難行車と易行車の曲線と数値を表示します</translation>
    </message>
    <message>
        <source>&amp;Design this hump…</source>
        <translation>ハンプを自動設計(&amp;D)…</translation>
    </message>
    <message>
        <source>Propose a profile and retarders that meet the rules</source>
        <translation>基準を満たす縦断とカーリターダを提案します</translation>
    </message>
    <message>
        <source>Raise a hump</source>
        <translation>ハンプを作る</translation>
    </message>
    <message>
        <source>Hump se&amp;ttings</source>
        <translation>ハンプの設定(&amp;T)</translation>
    </message>
    <message>
        <source>The rollers, the wind and the humping speed</source>
        <translation>難行車と易行車、風、押上速度</translation>
    </message>
    <message>
        <source>Curves on the &amp;profile</source>
        <translation>縦断面図に曲線を表示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Other routes faintly</source>
        <translation>ほかの進路を薄く表示(&amp;O)</translation>
    </message>
    <message>
        <source>Hump &amp;many times</source>
        <translation>反復試行(&amp;M)</translation>
    </message>
    <message>
        <source>With random resistances, for the shares of mishaps</source>
        <translation>走行抵抗をランダムに変えて、異常の割合を求めます</translation>
    </message>
    <message>
        <source>Export %1 as CSV</source>
        <translation>%1を CSV にエクスポート</translation>
    </message>
    <message>
        <source>Rollers&apos; curves</source>
        <translation>転走曲線</translation>
    </message>
    <message>
        <source>Routes of the hump</source>
        <translation>ハンプの進路</translation>
    </message>
    <message>
        <source>Retarder settings</source>
        <translation>カーリターダの設定</translation>
    </message>
    <message>
        <source>Spare seconds</source>
        <translation>余裕時間</translation>
    </message>
    <message>
        <source>Cut list</source>
        <translation>分解表</translation>
    </message>
    <message>
        <source>Shares of many runs</source>
        <translation>反復試行での割合</translation>
    </message>
    <message>
        <source>Coupling speeds</source>
        <translation>連結速度</translation>
    </message>
    <message>
        <source>Designing the hump</source>
        <translation>ハンプを設計中</translation>
    </message>
    <message>
        <source>No hump could be designed:</source>
        <translation>ハンプを設計できませんでした:</translation>
    </message>
    <message>
        <source>Design this hump</source>
        <translation>ハンプの自動設計</translation>
    </message>
    <message>
        <source>The profile now shows this proposal. The plan stays as it is.</source>
        <translation>縦断面図にこの提案を表示しています。平面線形は変わりません。</translation>
    </message>
    <message>
        <source>Use this design</source>
        <translation>この設計を採用</translation>
    </message>
</context>
<context>
    <name>yardwright::HumpPanel</name>
    <message>
        <source>Hump</source>
        <translation>ハンプ</translation>
    </message>
    <message>
        <source>The route whose curves the profile shows</source>
        <translation>縦断面図に曲線を表示する進路</translation>
    </message>
    <message>
        <source>Route on show</source>
        <translation>表示する進路</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>進路</translation>
    </message>
    <message>
        <source>Retarders</source>
        <translation>カーリターダ</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>分岐器</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Lay a lead and a fan of tracks with the Track and Ladder tools. Then have a hump designed for them, or raise one with the Hump tool.</source>
        <translation>線路ツールとはしご線ツールで、押上線と線群を敷いてください。その後、ハンプを自動設計するか、ハンプツールで作ります。</translation>
    </message>
    <message>
        <source>Have a hump designed for the largest fan of tracks, or raise one with the Hump tool.</source>
        <translation>最大の線群に合わせてハンプを自動設計するか、ハンプツールで作ってください。</translation>
    </message>
    <message>
        <source>The hump meets its rules.</source>
        <translation>ハンプは基準を満たしています。</translation>
    </message>
    <message>
        <source>The hardest</source>
        <translation>最難進路</translation>
    </message>
    <message>
        <source>The study&apos;s figures show here once there is a hump.</source>
        <translation>ハンプを作ると、検討結果をここに表示します。</translation>
    </message>
    <message>
        <source>There is no retarder on the way to %1. Place one with the Retarder tool, or have the hump designed.</source>
        <translation>%1 への進路にカーリターダがありません。カーリターダツールで置くか、ハンプを自動設計してください。</translation>
    </message>
    <message>
        <source>No routes part below this hump.</source>
        <translation>このハンプの下で分かれる進路はありません。</translation>
    </message>
</context>
<context>
    <name>yardwright::HumpRunner</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Humping…</source>
        <translation>分解中…</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>The scene has changed since these runs</source>
        <translation>この試行の後にシーンが変更されています</translation>
    </message>
</context>
<context>
    <name>yardwright::LayerDialog</name>
    <message>
        <source>Import %1</source>
        <translation>%1 のインポート</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>輪郭</translation>
    </message>
    <message>
        <source>Open lines</source>
        <translation>開いた線</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>ファイルの指定どおり</translation>
    </message>
    <message>
        <source>Choose what each layer becomes. Outlines that are not quite closed are closed.</source>
        <translation>各レイヤーの役割を選んでください。わずかに開いた輪郭は閉じます。</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>単位(&amp;U)</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
</context>
<context>
    <name>yardwright::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Hidden; click to show</source>
        <translation>非表示。クリックで表示します</translation>
    </message>
    <message>
        <source>Shown; click to hide</source>
        <translation>表示中。クリックで非表示にします</translation>
    </message>
    <message>
        <source>Locked; click to unlock</source>
        <translation>ロック中。クリックで解除します</translation>
    </message>
    <message>
        <source>Click to lock</source>
        <translation>クリックでロックします</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（ファイルなし）</translation>
    </message>
    <message>
        <source>To hide or lock track or scenery, select it and make a new layer.</source>
        <translation>線路や地物を非表示やロックにするには、選択して新規レイヤーを作ります。</translation>
    </message>
</context>
<context>
    <name>yardwright::LevelsDialog</name>
    <message>
        <source>Compare again</source>
        <translation>再比較</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV で保存…</translation>
    </message>
    <message>
        <source>Accuracy against cost</source>
        <translation>精度と計算時間</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>PNG で保存…</translation>
    </message>
    <message>
        <source>Chart as PNG</source>
        <translation>グラフ (PNG)</translation>
    </message>
    <message>
        <source>Levels as CSV</source>
        <translation>レベル (CSV)</translation>
    </message>
    <message>
        <source>Dropping %1 on each level…</source>
        <translation>%1 を各レベルに掛けています…</translation>
    </message>
    <message>
        <source>%1 has changed since.</source>
        <translation>%1 はその後変更されています。</translation>
    </message>
    <message>
        <source>Click a level to lay %1 on it.</source>
        <translation>レベルをクリックすると、%1 をそこに掛けます。</translation>
    </message>
    <message>
        <source>On no level does it lie on spheres.</source>
        <translation>どのレベルでも球の上に載りません。</translation>
    </message>
</context>
<context>
    <name>yardwright::LibraryPanel</name>
    <message>
        <source>Vehicles</source>
        <translation>車両</translation>
    </message>
    <message>
        <source>How many vehicles to place at once</source>
        <translation>一度に配置する両数</translation>
    </message>
    <message>
        <source>Rake of</source>
        <translation>編成両数</translation>
    </message>
    <message>
        <source>%1, %2 long.
Drag it onto a track.</source>
        <translation>%1、長さ %2。
線路へドラッグしてください。</translation>
    </message>
    <message>
        <source>%1.
Drag it into the yard, or onto a wagon.</source>
        <translation>%1。
ヤードか貨車へドラッグしてください。</translation>
    </message>
    <message>
        <source>Its file is missing.</source>
        <translation>ファイルが見つかりません。</translation>
    </message>
</context>
<context>
    <name>yardwright::MainWindow</name>
    <message>
        <source>Yardwright</source>
        <translation>Yardwright</translation>
    </message>
    <message>
        <source>H&amp;ump</source>
        <translation>ハンプ(&amp;U)</translation>
    </message>
    <message>
        <source>Cle&amp;arance</source>
        <translation>離隔(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;ite</source>
        <translation>敷地(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Spheres</source>
        <translation>球(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;loth</source>
        <translation>布(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Crowd</source>
        <translation>群集(&amp;C)</translation>
    </message>
    <message>
        <source>%1[*] – Yardwright</source>
        <translation>%1[*] – Yardwright</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Open e&amp;xample</source>
        <translation>サンプルを開く(&amp;X)</translation>
    </message>
    <message>
        <source>Open this example</source>
        <translation>このサンプルを開きます</translation>
    </message>
    <message>
        <source>Open example: %1</source>
        <translation>サンプルを開く: %1</translation>
    </message>
    <message>
        <source>Crowd &amp;verification</source>
        <translation>群集モデルの検証(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Add LandXML, a mesh, a floor plan or another scene</source>
        <translation>LandXML、メッシュ、平面図、別のシーンを追加します</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 をエクスポート</translation>
    </message>
    <message>
        <source>Metres between points:</source>
        <translation>点の間隔 (m):</translation>
    </message>
    <message>
        <source>Setting-out points as CSV</source>
        <translation>測設点 (CSV)</translation>
    </message>
    <message>
        <source>Track table as CSV</source>
        <translation>線路表 (CSV)</translation>
    </message>
    <message>
        <source>Quantities as CSV</source>
        <translation>数量表 (CSV)</translation>
    </message>
    <message>
        <source>Plan as PNG</source>
        <translation>平面図 (PNG)</translation>
    </message>
    <message>
        <source>Profile as PNG</source>
        <translation>縦断面図 (PNG)</translation>
    </message>
    <message>
        <source>3D view as PNG</source>
        <translation>3D ビュー (PNG)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直す(&amp;R) %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>At the mouse, or in the middle of the plan</source>
        <translation>マウスの位置か、平面図の中央に貼り付けます</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>複製(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Reverse or &amp;flip</source>
        <translation>反転(&amp;F)</translation>
    </message>
    <message>
        <source>Reverse a track, turn a vehicle, stair or gate round, or put a branch or platform on the other side</source>
        <translation>線路、車両、階段、ゲートの向きを反転するか、分岐線やホームを反対側に移します</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>All track, all parts of the storey, or all spheres of the level</source>
        <translation>すべての線路、その階のすべての要素、またはそのレベルのすべての球</translation>
    </message>
    <message>
        <source>Cancel or deselect</source>
        <translation>キャンセル／選択解除</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Frame the selection</source>
        <translation>選択対象を表示(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom all views to it</source>
        <translation>すべてのビューを選択対象に合わせます</translation>
    </message>
    <message>
        <source>Frame &amp;everything</source>
        <translation>全体を表示(&amp;E)</translation>
    </message>
    <message>
        <source>Zoom out to the whole scene</source>
        <translation>シーン全体が入るようにズームします</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D ビュー</translation>
    </message>
    <message>
        <source>3D &amp;below the plan</source>
        <translation>3D を平面図の下に配置(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Dark palette</source>
        <translation>ダークテーマ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Yard workspace</source>
        <translation>ヤードのワークスペース(&amp;Y)</translation>
    </message>
    <message>
        <source>Lay track and place vehicles</source>
        <translation>線路を敷き、車両を配置します</translation>
    </message>
    <message>
        <source>Yard</source>
        <translation>ヤード</translation>
    </message>
    <message>
        <source>&amp;Spheres workspace</source>
        <translation>球のワークスペース(&amp;S)</translation>
    </message>
    <message>
        <source>Fit collision spheres to meshes, and edit them</source>
        <translation>メッシュに衝突判定用の球をフィットし、編集します</translation>
    </message>
    <message>
        <source>Spheres</source>
        <translation>球</translation>
    </message>
    <message>
        <source>&amp;Crowd workspace</source>
        <translation>群集のワークスペース(&amp;C)</translation>
    </message>
    <message>
        <source>Draw a station, and run people and trains through it</source>
        <translation>駅を描き、人と列車を流します</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>群集</translation>
    </message>
    <message>
        <source>&amp;Track</source>
        <translation>線路(&amp;T)</translation>
    </message>
    <message>
        <source>T&amp;rains</source>
        <translation>列車(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fit straights and arcs…</source>
        <translation>直線と円弧を当てはめ(&amp;F)…</translation>
    </message>
    <message>
        <source>Turn the selected traced track, or all of it, into designed track</source>
        <translation>選択した、またはすべてのトレース線路を、設計線形に変換します</translation>
    </message>
    <message>
        <source>Swap with the vehicle &amp;before</source>
        <translation>前の車両と入れ替え(&amp;B)</translation>
    </message>
    <message>
        <source>Reorder towards the track&apos;s start</source>
        <translation>線路の始点方へ並べ替えます</translation>
    </message>
    <message>
        <source>Swap with the vehicle &amp;after</source>
        <translation>後ろの車両と入れ替え(&amp;A)</translation>
    </message>
    <message>
        <source>Reorder towards the track&apos;s end</source>
        <translation>線路の終点方へ並べ替えます</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Search actions…</source>
        <translation>コマンドを検索(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;About Yardwright</source>
        <translation>Yardwright について(&amp;A)</translation>
    </message>
    <message>
        <source>About Yardwright</source>
        <translation>Yardwright について</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Yardwright %1&lt;/h3&gt;&lt;p&gt;An editor for railway yards, collision spheres and crowds.&lt;/p&gt;&lt;p&gt;Its rule sets and catalogues give their sources. They are aids to design, and no proof that a design meets a standard.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Yardwright %1&lt;/h3&gt;&lt;p&gt;鉄道ヤード、衝突判定用の球、群集流動のためのエディターです。&lt;/p&gt;&lt;p&gt;設計基準とカタログには出典を示しています。これらは設計の補助であり、設計が規格に適合することを証明するものではありません。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>That failed through a fault in Yardwright, and the scene is unchanged: %1</source>
        <translation>Yardwright の不具合のため失敗しました。シーンは変更されていません: %1</translation>
    </message>
    <message>
        <source>Go to the &amp;next panel</source>
        <translation>次のパネルへ(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the &amp;previous panel</source>
        <translation>前のパネルへ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Tutorials</source>
        <translation>チュートリアル（英語）(&amp;T)</translation>
    </message>
    <message>
        <source>Five minutes for each job</source>
        <translation>作業ごとに 5 分（英語）</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル（英語）(&amp;M)</translation>
    </message>
    <message>
        <source>New s&amp;tation</source>
        <translation>新規の駅(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Close the scene, and go to the start page</source>
        <translation>シーンを閉じて、スタートページに戻ります</translation>
    </message>
</context>
<context>
    <name>yardwright::ManualWindow</name>
    <message>
        <source>Yardwright manual</source>
        <translation>Yardwright マニュアル</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>目次(&amp;C)</translation>
    </message>
    <message>
        <source>The manual has not been installed: there is no %1</source>
        <translation>マニュアルがインストールされていません: %1 がありません</translation>
    </message>
</context>
<context>
    <name>yardwright::ManyRunsPanel</name>
    <message>
        <source>The same seed gives the same runs</source>
        <translation>同じシードなら同じ結果になります</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>試行回数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Coupling speeds</source>
        <translation>連結速度</translation>
    </message>
    <message>
        <source>Many runs with random resistances give the shares of misroutes, stalls and hard couplings. Without a cut list, each run has random traffic.</source>
        <translation>走行抵抗をランダムに変えた反復試行で、異線進入、途中停止、激突の割合を求めます。分解表がなければ、毎回ランダムな貨車を使います。</translation>
    </message>
    <message>
        <source>No wagon met another, or a buffer stop.</source>
        <translation>ほかの貨車や車止めに到達した貨車はありません。</translation>
    </message>
</context>
<context>
    <name>yardwright::MeshDialog</name>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 のインポート</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>寸法</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>単位(&amp;U)</translation>
    </message>
    <message>
        <source>Up &amp;axis</source>
        <translation>上方向の軸(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>文字コード(&amp;E)</translation>
    </message>
    <message>
        <source>Nothing that can be read yet</source>
        <translation>まだ読み込めるものがありません</translation>
    </message>
</context>
<context>
    <name>yardwright::OrbitView</name>
    <message>
        <source>The graphics driver gave no picture.</source>
        <translation>グラフィックスドライバーから画像を取得できませんでした。</translation>
    </message>
    <message>
        <source>%1
Everything else works without it.</source>
        <translation>%1
それ以外の機能はすべて使えます。</translation>
    </message>
</context>
<context>
    <name>yardwright::OutlinePanel</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Buffer stop</source>
        <translation>車止め</translation>
    </message>
    <message>
        <source>Joint to %1</source>
        <translation>%1 との接続点</translation>
    </message>
    <message>
        <source>%1 tracks</source>
        <translation>%1 線</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>ファイルなし</translation>
    </message>
</context>
<context>
    <name>yardwright::PlanPanel</name>
    <message>
        <source>Shunting plan</source>
        <translation>入換計画</translation>
    </message>
    <message>
        <source>Drive, and choose Save as plan. Or add steps here one by one.</source>
        <translation>運転して「計画として保存」を選ぶか、ここで手順を 1 つずつ追加します。</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>手順を追加</translation>
    </message>
    <message>
        <source>After the selected one</source>
        <translation>選択した手順の後に追加します</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>The selected steps (Delete)</source>
        <translation>選択した手順を削除します (Delete)</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>すべて削除</translation>
    </message>
</context>
<context>
    <name>yardwright::PlanView</name>
    <message>
        <source>Plan</source>
        <translation>平面図</translation>
    </message>
    <message>
        <source>With the Track tool (T), click the start and each corner.
Double-click or Enter finishes.</source>
        <translation>線路ツール (T) で、始点と各頂点をクリックします。
ダブルクリックか Enter で確定します。</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
</context>
<context>
    <name>yardwright::ProfileView</name>
    <message>
        <source>Profile</source>
        <translation>縦断面図</translation>
    </message>
    <message>
        <source>%1 · levels assumed, and not checked · heights × %2</source>
        <translation>%1 · 標高は仮定値で未照査 · 縦 %2 倍</translation>
    </message>
    <message>
        <source>%1 · heights × %2</source>
        <translation>%1 · 縦 %2 倍</translation>
    </message>
    <message>
        <source>The long section of the selected track shows here.</source>
        <translation>選択した線路の縦断面図をここに表示します。</translation>
    </message>
    <message>
        <source>F7 shows speed and time</source>
        <translation>F7 で速度と時間を表示</translation>
    </message>
</context>
<context>
    <name>yardwright::RecoveryDialog</name>
    <message>
        <source>Recover unsaved work</source>
        <translation>未保存の作業の復元</translation>
    </message>
    <message>
        <source>Yardwright was stopped before this work was saved. Recovering it changes none of your files until you save. What you leave for later stays in the File menu.</source>
        <translation>この作業が保存される前に Yardwright が終了しました。復元しても、保存するまでファイルは変更されません。後回しにしたものは「ファイル」メニューから復元できます。</translation>
    </message>
    <message>
        <source>Autosaves</source>
        <translation>自動保存</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Autosaved</source>
        <translation>自動保存の日時</translation>
    </message>
    <message>
        <source>Its file</source>
        <translation>元のファイル</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>後で(&amp;L)</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>%1 (newer)</source>
        <translation>%1（こちらが新しい）</translation>
    </message>
</context>
<context>
    <name>yardwright::ResultsPanel</name>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Charts and tables appear here once a run has ended.</source>
        <translation>実行が終わると、グラフと表をここに表示します。</translation>
    </message>
    <message>
        <source>Nothing to chart.</source>
        <translation>グラフにするものがありません。</translation>
    </message>
</context>
<context>
    <name>yardwright::RulesDialog</name>
    <message>
        <source>Design rules</source>
        <translation>設計基準</translation>
    </message>
    <message>
        <source>General</source>
        <translation>全般</translation>
    </message>
    <message>
        <source>Fouling on curves</source>
        <translation>曲線の車両接触限界</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>ファイルに保存…</translation>
    </message>
    <message>
        <source>Save rules</source>
        <translation>設計基準の保存</translation>
    </message>
    <message>
        <source>Rule sets (*.json)</source>
        <translation>設計基準 (*.json)</translation>
    </message>
    <message>
        <source>The rules could not be saved.</source>
        <translation>設計基準を保存できませんでした。</translation>
    </message>
</context>
<context>
    <name>yardwright::Safekeeping</name>
    <message>
        <source>Autosave has failed, so save your work often. It is tried again after each edit. %1</source>
        <translation>自動保存に失敗しました。こまめに保存してください。編集のたびに再試行します。%1</translation>
    </message>
    <message>
        <source>&amp;Pack scene…</source>
        <translation>シーンをパック(&amp;P)…</translation>
    </message>
    <message>
        <source>Gather the scene and all the files that it uses into one folder</source>
        <translation>シーンと、使用しているすべてのファイルを 1 つのフォルダーにまとめます</translation>
    </message>
    <message>
        <source>&amp;Find missing files…</source>
        <translation>見つからないファイルを探す(&amp;F)…</translation>
    </message>
    <message>
        <source>Show where one has gone, and those beside it are found too</source>
        <translation>1 つの場所を指定すると、その近くにあるものも見つけます</translation>
    </message>
    <message>
        <source>Reco&amp;ver unsaved work…</source>
        <translation>未保存の作業を復元(&amp;V)…</translation>
    </message>
    <message>
        <source>From an editor that was stopped</source>
        <translation>途中で終了したエディターの作業を復元します</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover</source>
        <translation>復元する未保存の作業はありません</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message>
        <source>Recovered %1; save it to keep it</source>
        <translation>%1 を復元しました。残すには保存してください</translation>
    </message>
    <message>
        <source>%1 could not be recovered. Its autosave has been kept.</source>
        <translation>%1 を復元できませんでした。自動保存は残してあります。</translation>
    </message>
    <message>
        <source>Pack the scene into a folder</source>
        <translation>シーンをフォルダーにパック</translation>
    </message>
    <message>
        <source>Packing %1</source>
        <translation>%1 をパック中</translation>
    </message>
    <message>
        <source>Packed the scene into %1</source>
        <translation>シーンを %1 にパックしました</translation>
    </message>
    <message>
        <source>The scene could not be packed, and the folder is as it was.</source>
        <translation>シーンをパックできませんでした。フォルダーは変更されていません。</translation>
    </message>
</context>
<context>
    <name>yardwright::SceneTree</name>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
</context>
<context>
    <name>yardwright::SectionView</name>
    <message>
        <source>Cross-section</source>
        <translation>横断面図</translation>
    </message>
    <message>
        <source>Gauge %1</source>
        <translation>車両限界 %1</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>包絡線</translation>
    </message>
</context>
<context>
    <name>yardwright::SheetDialog</name>
    <message>
        <source>Export sheets</source>
        <translation>図面のエクスポート</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>The wheel zooms, and the middle button or Space pans</source>
        <translation>ホイールでズーム、中ボタンか Space で画面移動します</translation>
    </message>
    <message>
        <source>Previous sheet</source>
        <translation>前の図面</translation>
    </message>
    <message>
        <source>Next sheet</source>
        <translation>次の図面</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>&amp;Long sections of</source>
        <translation>縦断面図を作る線路(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Sheets</source>
        <translation>図面(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Title block</source>
        <translation>表題欄(&amp;T)</translation>
    </message>
    <message>
        <source>Long sections</source>
        <translation>縦断面図</translation>
    </message>
    <message>
        <source>Tick a track for the long sections, or choose only the plan.</source>
        <translation>縦断面図を作る線路にチェックを入れるか、平面図だけを選んでください。</translation>
    </message>
    <message>
        <source>Sheet %1 of %2, on %3: %4</source>
        <translation>図面 %1/%2、%3: %4</translation>
    </message>
</context>
<context>
    <name>yardwright::ShuntingCommands</name>
    <message>
        <source>There is no locomotive, but hand brakes and points work.</source>
        <translation>機関車はありませんが、手ブレーキと転てつ器は操作できます。</translation>
    </message>
    <message>
        <source>The reverser is in neutral.</source>
        <translation>逆転器が中立です。</translation>
    </message>
    <message>
        <source>The train brake is on.</source>
        <translation>貫通ブレーキがかかっています。</translation>
    </message>
    <message>
        <source>A hand brake is on.</source>
        <translation>手ブレーキがかかっています。</translation>
    </message>
    <message>
        <source>&amp;Cab</source>
        <translation>運転台(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Replay the plan</source>
        <translation>計画を再生(&amp;R)</translation>
    </message>
    <message>
        <source>Play the scene&apos;s shunting plan</source>
        <translation>シーンの入換計画を再生します</translation>
    </message>
    <message>
        <source>&amp;Hump the cut list</source>
        <translation>分解を実行(&amp;H)</translation>
    </message>
    <message>
        <source>Watch it go over the hump, with automatic points and retarders</source>
        <translation>転てつ器とカーリターダを自動制御して、ハンプでの分解を表示します</translation>
    </message>
    <message>
        <source>&amp;Take over</source>
        <translation>運転を引き継ぐ(&amp;T)</translation>
    </message>
    <message>
        <source>Drive on from this moment of the replay</source>
        <translation>再生中のこの時点から運転します</translation>
    </message>
    <message>
        <source>&amp;Save as plan</source>
        <translation>計画として保存(&amp;S)</translation>
    </message>
    <message>
        <source>Make this drive the scene&apos;s shunting plan</source>
        <translation>この運転をシーンの入換計画にします</translation>
    </message>
    <message>
        <source>&amp;Keep these positions</source>
        <translation>この位置で確定(&amp;K)</translation>
    </message>
    <message>
        <source>End the run, and leave vehicles, hand brakes and points in the scene as they are now</source>
        <translation>走行を終了し、車両、手ブレーキ、転てつ器を今の状態でシーンに残します</translation>
    </message>
    <message>
        <source>&amp;End the run</source>
        <translation>走行を終了(&amp;E)</translation>
    </message>
    <message>
        <source>Back to the scene as it stands</source>
        <translation>元のシーンに戻ります</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Notch &amp;up</source>
        <translation>ノッチを上げる(&amp;U)</translation>
    </message>
    <message>
        <source>Notch &amp;down</source>
        <translation>ノッチを下げる(&amp;D)</translation>
    </message>
    <message>
        <source>Reverser towards &amp;forward</source>
        <translation>逆転器を前進側へ(&amp;F)</translation>
    </message>
    <message>
        <source>Reverser towards &amp;reverse</source>
        <translation>逆転器を後進側へ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;More train brake</source>
        <translation>貫通ブレーキを強める(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Less train brake</source>
        <translation>貫通ブレーキを緩める(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Stop the train</source>
        <translation>列車を止める(&amp;S)</translation>
    </message>
    <message>
        <source>No power, and the full train brake</source>
        <translation>力行を切り、貫通ブレーキを最大にします</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>&amp;Hand brake on or off</source>
        <translation>手ブレーキの緊締／緩解(&amp;H)</translation>
    </message>
    <message>
        <source>The selected vehicle&apos;s, or else the locomotive&apos;s</source>
        <translation>選択した車両の、なければ機関車の手ブレーキ</translation>
    </message>
    <message>
        <source>Drive the selected l&amp;ocomotive</source>
        <translation>選択した機関車を運転(&amp;O)</translation>
    </message>
    <message>
        <source>Run: go to the start</source>
        <translation>走行: 先頭へ</translation>
    </message>
    <message>
        <source>Run: a second back</source>
        <translation>走行: 1 秒戻る</translation>
    </message>
    <message>
        <source>Run: play or pause</source>
        <translation>走行: 再生／一時停止</translation>
    </message>
    <message>
        <source>Run: a second on</source>
        <translation>走行: 1 秒進む</translation>
    </message>
    <message>
        <source>Run: go to the end</source>
        <translation>走行: 末尾へ</translation>
    </message>
    <message>
        <source>&amp;Follow the train</source>
        <translation>列車を追従(&amp;F)</translation>
    </message>
    <message>
        <source>The views keep to the locomotive, or to the chosen wagon</source>
        <translation>ビューが機関車か、選んだ貨車を追いかけます</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>追従</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>Silence the wheels on the rail joints</source>
        <translation>レール継目の走行音を消します</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 をエクスポート</translation>
    </message>
    <message>
        <source>Events of the run as CSV</source>
        <translation>走行のイベント (CSV)</translation>
    </message>
    <message>
        <source>Outcomes of the cut list as CSV</source>
        <translation>分解の結果 (CSV)</translation>
    </message>
    <message>
        <source>The drive</source>
        <translation>運転</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>The cut list</source>
        <translation>分解表</translation>
    </message>
    <message>
        <source>The drive waits while you edit. Vehicles show where it began.</source>
        <translation>編集中は運転を中断しています。車両は開始時の位置に表示しています。</translation>
    </message>
    <message>
        <source>%1 is being worked out…</source>
        <translation>%1を計算中…</translation>
    </message>
    <message>
        <source>%1 cannot be run: %2</source>
        <translation>%1を実行できません: %2</translation>
    </message>
    <message>
        <source>Replay of the plan. At its end: %1.</source>
        <translation>計画を再生中。終了時: %1。</translation>
    </message>
    <message>
        <source>Humping the cut list. At its end: %1.</source>
        <translation>分解を実行中。終了時: %1。</translation>
    </message>
    <message>
        <source>Paused; K goes on.</source>
        <translation>一時停止中。K で再開します。</translation>
    </message>
    <message>
        <source>Driving %1.</source>
        <translation>%1 を運転中。</translation>
    </message>
    <message>
        <source>Running.</source>
        <translation>走行中。</translation>
    </message>
    <message>
        <source>The marks under it are mishaps.</source>
        <translation>下の印は異常を示します。</translation>
    </message>
    <message>
        <source> It replaces the one that is there.</source>
        <translation>既存の計画は置き換えられます。</translation>
    </message>
    <message>
        <source>Unsaved drive</source>
        <translation>未保存の運転</translation>
    </message>
    <message>
        <source>Save this drive as the scene&apos;s shunting plan?</source>
        <translation>この運転をシーンの入換計画として保存しますか？</translation>
    </message>
    <message>
        <source>The drive is now the scene&apos;s shunting plan. F5 replays it.</source>
        <translation>この運転をシーンの入換計画にしました。F5 で再生します。</translation>
    </message>
    <message>
        <source>Kept. The shunting plan began at the old places, and has gone; Undo brings both back.</source>
        <translation>確定しました。入換計画は元の位置から始まるため削除しました。「元に戻す」で両方とも戻ります。</translation>
    </message>
    <message>
        <source>Kept. Undo puts the vehicles back.</source>
        <translation>確定しました。「元に戻す」で車両は元の位置に戻ります。</translation>
    </message>
</context>
<context>
    <name>yardwright::ShuntingPanel</name>
    <message>
        <source>Time (s)</source>
        <translation>時間 (s)</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Couplings, points and mishaps are listed here during a run.</source>
        <translation>走行中の連結、転換、異常をここに一覧します。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation>貨車</translation>
    </message>
    <message>
        <source>For</source>
        <translation>仕訳先</translation>
    </message>
    <message>
        <source>Got to</source>
        <translation>到達先</translation>
    </message>
    <message>
        <source>Met at (m/s)</source>
        <translation>連結速度 (m/s)</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Selected:</source>
        <translation>選択中:</translation>
    </message>
    <message>
        <source>Driven train</source>
        <translation>運転中の列車</translation>
    </message>
    <message>
        <source>Selected train</source>
        <translation>選択中の列車</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>貨車</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>Mishaps only</source>
        <translation>異常のみ</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Events (1 mishap)</source>
        <translation>イベント（異常 1 件）</translation>
    </message>
    <message>
        <source>Events (%1 mishaps)</source>
        <translation>イベント（異常 %1 件）</translation>
    </message>
</context>
<context>
    <name>yardwright::SiteCommands</name>
    <message>
        <source>Add background &amp;picture…</source>
        <translation>背景画像を追加(&amp;P)…</translation>
    </message>
    <message>
        <source>Lay a map or a scan under the plan</source>
        <translation>地図やスキャン画像を平面図の下に敷きます</translation>
    </message>
    <message>
        <source>Add DXF &amp;underlay…</source>
        <translation>DXF 下図を追加(&amp;U)…</translation>
    </message>
    <message>
        <source>Lay a drawing under the plan, to snap to</source>
        <translation>スナップできる図面を平面図の下に敷きます</translation>
    </message>
    <message>
        <source>New &amp;layer</source>
        <translation>新規レイヤー(&amp;L)</translation>
    </message>
    <message>
        <source>With the selected track, scenery and notes on it</source>
        <translation>選択した線路、地物、注記をそのレイヤーに移します</translation>
    </message>
    <message>
        <source>Scale by two points</source>
        <translation>2 点で縮尺合わせ</translation>
    </message>
    <message>
        <source>Relink file…</source>
        <translation>ファイルを再リンク…</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>%1 を読み込めませんでした。</translation>
    </message>
</context>
<context>
    <name>yardwright::SphereCommands</name>
    <message>
        <source>Level %1</source>
        <translation>レベル %1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>1 sphere of level %1 reaches below the floor.</source>
        <translation>レベル %1 の球 1 個が床より下に出ています。</translation>
    </message>
    <message>
        <source>%1 spheres of level %2 reach below the floor.</source>
        <translation>レベル %2 の球 %1 個が床より下に出ています。</translation>
    </message>
    <message>
        <source>%1 is proven, but level %2 sticks out further than the root. A floor gap wider than %3 helps.</source>
        <translation>%1 の被覆は証明済みですが、レベル %2 がルートより大きくはみ出しています。床との隙間を %3 より広げると改善します。</translation>
    </message>
    <message>
        <source>Every level of %4 is proven to cover the %1%2%3.</source>
        <translation>%4 の全レベルが%1を被覆することを証明済みです%2%3。</translation>
    </message>
    <message>
        <source>whole solid</source>
        <translation>立体全体</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source> with %1 of padding</source>
        <translation>（パディング %1）</translation>
    </message>
    <message>
        <source>, but for a gap of %1 at the floor</source>
        <translation>（床との隙間 %1 を除く）</translation>
    </message>
    <message>
        <source>Axis of the section</source>
        <translation>断面の軸</translation>
    </message>
    <message>
        <source>Place of the section</source>
        <translation>断面の位置</translation>
    </message>
    <message>
        <source>Fit to compare with</source>
        <translation>比較するフィット</translation>
    </message>
    <message>
        <source>with…</source>
        <translation>比較対象…</translation>
    </message>
    <message>
        <source>There is no mesh yet.</source>
        <translation>メッシュがまだありません。</translation>
    </message>
    <message>
        <source>Without the mesh, nothing can be fitted or checked.</source>
        <translation>メッシュがないため、フィットも確認もできません。</translation>
    </message>
    <message>
        <source>Cover could not be checked: %1</source>
        <translation>被覆を確認できませんでした: %1</translation>
    </message>
    <message>
        <source>Preparing the mesh…</source>
        <translation>メッシュを準備中…</translation>
    </message>
    <message>
        <source>This mesh has no spheres yet.</source>
        <translation>このメッシュにはまだ球がありません。</translation>
    </message>
    <message>
        <source>The mesh alone. Choose one of its fits, or make another.</source>
        <translation>メッシュだけを表示しています。フィットを選ぶか、新しく作ってください。</translation>
    </message>
    <message>
        <source>inside the mesh</source>
        <translation>メッシュの内部</translation>
    </message>
    <message>
        <source>on the surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Level %1 of %4 has gaps %2, of up to %3. %5</source>
        <translation>%4 のレベル %1 には、%2に最大 %3 の隙間があります。%5</translation>
    </message>
    <message>
        <source>Checking the cover…</source>
        <translation>被覆を確認中…</translation>
    </message>
    <message>
        <source>Type a number for an exact radius or distance along an axis. Escape cancels.</source>
        <translation>数値を入力すると、半径や軸方向の距離を正確に指定できます。Esc でキャンセルします。</translation>
    </message>
    <message>
        <source>You can go on looking meanwhile. Escape cancels, and leaves everything as it was.</source>
        <translation>その間もビューは操作できます。Esc でキャンセルすると、何も変更されません。</translation>
    </message>
    <message>
        <source>Drag the sheet to pull it, and beside it to orbit. Choose a fit under Meshes to go back to the spheres.</source>
        <translation>シートをドラッグすると引っ張れ、その外では視点が回転します。球に戻るには「メッシュ」でフィットを選びます。</translation>
    </message>
    <message>
        <source>Click the mesh to add a sphere to this level; hold Shift to add several. Escape stops.</source>
        <translation>メッシュをクリックして、このレベルに球を追加します。Shift を押しながら続けて追加できます。Esc で終了します。</translation>
    </message>
    <message>
        <source>Drag the sphere or an arrow to move it, and its outline to resize it.</source>
        <translation>球か矢印をドラッグで移動、輪郭をドラッグでサイズ変更します。</translation>
    </message>
    <message>
        <source> It covers only what its parent, drawn dashed, holds too.</source>
        <translation>被覆に数えるのは、破線で示す親の球にも含まれる部分だけです。</translation>
    </message>
    <message>
        <source>Click a sphere to edit it; Shift adds. Drag to orbit, drag with the right button to pan, and turn the wheel to zoom.</source>
        <translation>球をクリックして編集、Shift で追加します。ドラッグで視点回転、右ドラッグで画面移動、ホイールでズームします。</translation>
    </message>
    <message>
        <source>Set the fit options and choose Fit. Drag to orbit, and turn the wheel to zoom.</source>
        <translation>フィットの設定を決めて「フィット」を選びます。ドラッグで視点回転、ホイールでズームします。</translation>
    </message>
    <message>
        <source>Drop a mesh file on the window, or choose Add mesh.</source>
        <translation>メッシュファイルをウィンドウにドロップするか、「メッシュを追加」を選びます。</translation>
    </message>
    <message>
        <source>Add a &amp;mesh…</source>
        <translation>メッシュを追加(&amp;M)…</translation>
    </message>
    <message>
        <source>Read an OBJ, STL, PLY, COLLADA or glTF file</source>
        <translation>OBJ、STL、PLY、COLLADA、glTF のファイルを読み込みます</translation>
    </message>
    <message>
        <source>Add mesh</source>
        <translation>メッシュを追加</translation>
    </message>
    <message>
        <source>Find the mesh&apos;s file…</source>
        <translation>メッシュのファイルを指定…</translation>
    </message>
    <message>
        <source>Give the mesh another file, and keep its fits</source>
        <translation>フィットを保持したまま、メッシュに別のファイルを割り当てます</translation>
    </message>
    <message>
        <source>Remove the mesh</source>
        <translation>メッシュを削除</translation>
    </message>
    <message>
        <source>With its fits, and wherever it stands in the yard</source>
        <translation>フィットと、ヤードに配置したものも削除します</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>フィット(&amp;F)</translation>
    </message>
    <message>
        <source>Make a new fit of spheres, by the fit options</source>
        <translation>フィットの設定に従って、新しく球をフィットします</translation>
    </message>
    <message>
        <source>&amp;Refit</source>
        <translation>再フィット(&amp;R)</translation>
    </message>
    <message>
        <source>Fit this one again by the fit options, keeping its pinned spheres</source>
        <translation>固定した球を残し、フィットの設定に従ってフィットし直します</translation>
    </message>
    <message>
        <source>Close the &amp;gaps</source>
        <translation>隙間を解消(&amp;G)</translation>
    </message>
    <message>
        <source>Grow the spheres that need it least, until cover is proven</source>
        <translation>被覆を証明できるまで、拡大量が最小で済む球を大きくします</translation>
    </message>
    <message>
        <source>Cancel fitting</source>
        <translation>フィットをキャンセル</translation>
    </message>
    <message>
        <source>Stop fitting, and leave the spheres as they were</source>
        <translation>フィットを中止し、球を元のままにします</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Delete the fit</source>
        <translation>フィットを削除</translation>
    </message>
    <message>
        <source>&amp;Import spheres…</source>
        <translation>球をインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Read a .sph file as a fit of this mesh</source>
        <translation>.sph ファイルをこのメッシュのフィットとして読み込みます</translation>
    </message>
    <message>
        <source>Import spheres</source>
        <translation>球をインポート</translation>
    </message>
    <message>
        <source>&amp;Export spheres…</source>
        <translation>球をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>As .sph, JSON, cuRobo YAML, URDF, MJCF or OBJ</source>
        <translation>.sph、JSON、cuRobo YAML、URDF、MJCF、OBJ のいずれかで書き出します</translation>
    </message>
    <message>
        <source>Export spheres</source>
        <translation>球をエクスポート</translation>
    </message>
    <message>
        <source>&amp;Add a sphere</source>
        <translation>球を追加(&amp;A)</translation>
    </message>
    <message>
        <source>Then click the mesh where it should go</source>
        <translation>続いて、置く位置をメッシュ上でクリックします</translation>
    </message>
    <message>
        <source>Add sphere</source>
        <translation>球を追加</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>固定(&amp;P)</translation>
    </message>
    <message>
        <source>Refitting and closing gaps leave a pinned sphere as it is</source>
        <translation>固定した球は、再フィットや隙間の解消で変更されません</translation>
    </message>
    <message>
        <source>Mirr&amp;or</source>
        <translation>鏡像複写(&amp;O)</translation>
    </message>
    <message>
        <source>Mirror along &amp;%1</source>
        <translation>&amp;%1 方向に鏡像複写</translation>
    </message>
    <message>
        <source>Add the image of the selected spheres on the other side of the mesh&apos;s middle</source>
        <translation>選択した球の鏡像を、メッシュの中心の反対側に追加します</translation>
    </message>
    <message>
        <source>Coarser level</source>
        <translation>粗いレベル</translation>
    </message>
    <message>
        <source>Towards the root</source>
        <translation>ルートに近いレベルへ</translation>
    </message>
    <message>
        <source>Finer level</source>
        <translation>細かいレベル</translation>
    </message>
    <message>
        <source>Away from the root</source>
        <translation>ルートから遠いレベルへ</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>不透明</translation>
    </message>
    <message>
        <source>Opaque spheres, through which only gaps show the mesh</source>
        <translation>球を不透明で描きます。メッシュは隙間からだけ見えます</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>半透明</translation>
    </message>
    <message>
        <source>The mesh through the spheres&apos; outer surface</source>
        <translation>球の外面を透かしてメッシュを表示します</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>ワイヤー</translation>
    </message>
    <message>
        <source>The outlines of the spheres</source>
        <translation>球の輪郭を表示します</translation>
    </message>
    <message>
        <source>&amp;Heat map</source>
        <translation>ヒートマップ(&amp;H)</translation>
    </message>
    <message>
        <source>Colour each sphere by how far it sticks out</source>
        <translation>各球をはみ出し量で色分けします</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>断面(&amp;S)</translation>
    </message>
    <message>
        <source>Cut away what is in front of a plane</source>
        <translation>平面より手前を切り取って表示します</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比較(&amp;C)</translation>
    </message>
    <message>
        <source>Show another fit of the mesh side by side with this one</source>
        <translation>このメッシュの別のフィットを並べて表示します</translation>
    </message>
    <message>
        <source>Go to the &amp;worst protrusion</source>
        <translation>最大はみ出しへ移動(&amp;W)</translation>
    </message>
    <message>
        <source>Select the sphere that sticks out most</source>
        <translation>最もはみ出している球を選択します</translation>
    </message>
    <message>
        <source>Worst protrusion</source>
        <translation>最大はみ出し</translation>
    </message>
    <message>
        <source>Go to the worst gap</source>
        <translation>最大の隙間へ移動</translation>
    </message>
    <message>
        <source>Sphere view as PNG…</source>
        <translation>球のビュー (PNG)…</translation>
    </message>
    <message>
        <source>Export Sphere view as PNG</source>
        <translation>球のビュー (PNG) をエクスポート</translation>
    </message>
    <message>
        <source>Error chart as PNG…</source>
        <translation>誤差のグラフ (PNG)…</translation>
    </message>
    <message>
        <source>Chart as PNG</source>
        <translation>グラフ (PNG)</translation>
    </message>
    <message>
        <source>Error chart as CSV…</source>
        <translation>誤差のグラフ (CSV)…</translation>
    </message>
    <message>
        <source>Export Error chart as PNG</source>
        <translation>誤差のグラフ (PNG) をエクスポート</translation>
    </message>
    <message>
        <source>Export Error chart as CSV</source>
        <translation>誤差のグラフ (CSV) をエクスポート</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡像複写</translation>
    </message>
</context>
<context>
    <name>yardwright::SphereExportDialog</name>
    <message>
        <source>Export %1</source>
        <translation>%1 をエクスポート</translation>
    </message>
    <message>
        <source>0: the root</source>
        <translation>0: ルート</translation>
    </message>
    <message>
        <source>%1: %2 spheres</source>
        <translation>%1: 球 %2 個</translation>
    </message>
    <message>
        <source>The mesh&apos;s own origin</source>
        <translation>メッシュ自体の原点</translation>
    </message>
    <message>
        <source>The middle of its box, as in the Trinity toolkit</source>
        <translation>外接直方体の中心（Trinity ツールキットと同じ）</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>形式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>レベル(&amp;L)</translation>
    </message>
    <message>
        <source>Centres f&amp;rom</source>
        <translation>中心座標の基準(&amp;R)</translation>
    </message>
    <message>
        <source>Link &amp;name</source>
        <translation>リンク名(&amp;N)</translation>
    </message>
    <message>
        <source>Level %1 reaches below the floor, so it would collide with it.</source>
        <translation>レベル %1 は床より下に出ているため、床と衝突します。</translation>
    </message>
    <message>
        <source>Level %1 has gaps, so a collision there could be missed. Close the gaps first to be safe.</source>
        <translation>レベル %1 には隙間があり、そこでの衝突を見落とすおそれがあります。先に隙間を解消してください。</translation>
    </message>
    <message>
        <source>Export with gaps…</source>
        <translation>隙間のままエクスポート…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
</context>
<context>
    <name>yardwright::SphereTreeModel</name>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
</context>
<context>
    <name>yardwright::SphereTreePanel</name>
    <message>
        <source>Tree of spheres</source>
        <translation>球のツリー</translation>
    </message>
</context>
<context>
    <name>yardwright::SphereView</name>
    <message>
        <source>Spheres in 3D</source>
        <translation>球の 3D ビュー</translation>
    </message>
</context>
<context>
    <name>yardwright::SpheresWorkspace</name>
    <message>
        <source>Meshes</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>ツリー</translation>
    </message>
    <message>
        <source>Fit options</source>
        <translation>フィットの設定</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Error by level</source>
        <translation>レベル別の誤差</translation>
    </message>
    <message>
        <source>New fit</source>
        <translation>新規フィット</translation>
    </message>
    <message>
        <source>%1, level %2: %3 %4</source>
        <translation>%1、レベル %2: %4 %3 個</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>spheres</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Drop a mesh here to fit spheres to it.
OBJ, STL, PLY, COLLADA and glTF files are read.</source>
        <translation>球をフィットするメッシュをここにドロップしてください。
OBJ、STL、PLY、COLLADA、glTF のファイルを読み込めます。</translation>
    </message>
    <message>
        <source>%1 has no faces.</source>
        <translation>%1 には面がありません。</translation>
    </message>
    <message>
        <source>%1 is missing or cannot be read.
Its fits are kept.</source>
        <translation>%1 が見つからないか、読み込めません。
フィットは保持されます。</translation>
    </message>
</context>
<context>
    <name>yardwright::StartPage</name>
    <message>
        <source>Start</source>
        <translation>はじめる</translation>
    </message>
    <message>
        <source>New yard</source>
        <translation>新規ヤード</translation>
    </message>
    <message>
        <source>Begin with empty ground</source>
        <translation>更地から始めます</translation>
    </message>
    <message>
        <source>Fit spheres</source>
        <translation>球をフィット</translation>
    </message>
    <message>
        <source>Collision spheres for a mesh</source>
        <translation>メッシュの衝突判定用の球</translation>
    </message>
    <message>
        <source>New station</source>
        <translation>新規の駅</translation>
    </message>
    <message>
        <source>Draw it, and run a crowd</source>
        <translation>駅を描いて群集を流します</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>A saved .yard scene</source>
        <translation>保存済みの .yard シーン</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>LandXML, a mesh or a floor plan</source>
        <translation>LandXML、メッシュ、平面図</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Drag its crest, and watch</source>
        <translation>頂部をドラッグしてみましょう</translation>
    </message>
    <message>
        <source>Pull it about; F5 gives it a ride</source>
        <translation>引っ張れます。F5 で走行</translation>
    </message>
    <message>
        <source>F5 replays its plan; G drives</source>
        <translation>F5 で計画を再生、G で運転</translation>
    </message>
    <message>
        <source>Opens a copy to explore</source>
        <translation>コピーを開いて試せます</translation>
    </message>
    <message>
        <source>Crowd verification</source>
        <translation>群集モデルの検証</translation>
    </message>
    <message>
        <source>The RiMEA and IMO cases</source>
        <translation>RiMEA と IMO のテスト</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近のファイル</translation>
    </message>
    <message>
        <source>Files that you open or save will be listed here.</source>
        <translation>開いたファイルや保存したファイルをここに表示します。</translation>
    </message>
    <message>
        <source>Yardwright</source>
        <translation>Yardwright</translation>
    </message>
    <message>
        <source>Lay out railway yards, fit collision spheres to meshes, and run crowds through stations.</source>
        <translation>鉄道ヤードの配線、メッシュへの衝突判定球のフィット、駅の群集流動シミュレーション。</translation>
    </message>
    <message>
        <source>You can also drop a file on this window.</source>
        <translation>このウィンドウにファイルをドロップすることもできます。</translation>
    </message>
    <message>
        <source>Tutorials</source>
        <translation>チュートリアル</translation>
    </message>
    <message>
        <source>Five minutes for each job</source>
        <translation>作業ごとに 5 分（英語）</translation>
    </message>
</context>
<context>
    <name>yardwright::StationOutline</name>
    <message>
        <source>Walking model</source>
        <translation>歩行モデル</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
</context>
<context>
    <name>yardwright::TablesPanel</name>
    <message>
        <source>Tracks</source>
        <translation>線路</translation>
    </message>
    <message>
        <source>Each track&apos;s usable length and capacity shows here.</source>
        <translation>各線路の有効長と収容両数をここに表示します。</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Count in</source>
        <translation>換算する貨車</translation>
    </message>
</context>
<context>
    <name>yardwright::Timeline</name>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>The bars under it are the stops of trains.</source>
        <translation>下の帯は列車の停車を示します。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How much faster than life it plays</source>
        <translation>実時間に対する再生速度</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>The time on show. %1</source>
        <translation>表示中の時刻。%1</translation>
    </message>
</context>
<context>
    <name>yardwright::ToolBox</name>
    <message>
        <source>E %1  N %2</source>
        <translation>E %1  N %2</translation>
    </message>
</context>
<context>
    <name>yardwright::ToolOptions</name>
    <message>
        <source>Tool options</source>
        <translation>ツールの設定</translation>
    </message>
</context>
<context>
    <name>yardwright::Viewport3d</name>
    <message>
        <source>The 3D view needs OpenGL 3.3, and this display offers no OpenGL that it can use.</source>
        <translation>3D ビューには OpenGL 3.3 が必要ですが、このディスプレイには使える OpenGL がありません。</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, and this display offers only %1 %2.%3.</source>
        <translation>3D ビューには OpenGL 3.3 が必要ですが、このディスプレイは %1 %2.%3 までです。</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D ビュー</translation>
    </message>
    <message>
        <source>Track that you draw in the plan appears here.</source>
        <translation>平面図に描いた線路がここに表示されます。</translation>
    </message>
</context>
<context>
    <name>yardwright::YardTools</name>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Select, move and reshape</source>
        <translation>選択、移動、変形をします</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>線路</translation>
    </message>
    <message>
        <source>Draw new track, or extend a track from its end</source>
        <translation>新しい線路を描くか、線路の端から延長します</translation>
    </message>
    <message>
        <source>Turnout</source>
        <translation>分岐器</translation>
    </message>
    <message>
        <source>Insert a turnout, and draw its branch</source>
        <translation>分岐器を挿入し、分岐線を描きます</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご線</translation>
    </message>
    <message>
        <source>Generate a whole yard: a ladder or a fan of tracks</source>
        <translation>はしご線か扇形の線群で、ヤード全体を生成します</translation>
    </message>
    <message>
        <source>Hump</source>
        <translation>ハンプ</translation>
    </message>
    <message>
        <source>Raise a hump on a track</source>
        <translation>線路にハンプを作ります</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>平行線</translation>
    </message>
    <message>
        <source>Lay tracks beside another</source>
        <translation>線路の隣に線路を敷きます</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>渡り線</translation>
    </message>
    <message>
        <source>Link two tracks with a pair of turnouts</source>
        <translation>2 本の線路を 1 組の分岐器でつなぎます</translation>
    </message>
    <message>
        <source>Diamond or slip</source>
        <translation>交差・スリップ</translation>
    </message>
    <message>
        <source>Let two tracks cross on one level</source>
        <translation>2 本の線路を平面交差させます</translation>
    </message>
    <message>
        <source>Retarder</source>
        <translation>カーリターダ</translation>
    </message>
    <message>
        <source>Put a rail brake on a track</source>
        <translation>線路にカーリターダを置きます</translation>
    </message>
    <message>
        <source>Buffer stop</source>
        <translation>車止め</translation>
    </message>
    <message>
        <source>Close the end of a track</source>
        <translation>線路の端を閉じます</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Cut a track in two</source>
        <translation>線路を 2 本に分けます</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Join two ends by the best straight, curve or S-curve</source>
        <translation>2 つの端を、最適な直線、曲線、S 字曲線でつなぎます</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>線路区分</translation>
    </message>
    <message>
        <source>Mark a stretch as main, siding, standing or hump</source>
        <translation>区間を本線、側線、留置線、ハンプのいずれかにします</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Turn the selected track or scenery</source>
        <translation>選択した線路や地物を回転します</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>Show the route between two places, with its reversals</source>
        <translation>2 地点間の経路を、折返しを含めて表示します</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>車両</translation>
    </message>
    <message>
        <source>Place the Library&apos;s wagon or locomotive on a track</source>
        <translation>ライブラリの貨車や機関車を線路に配置します</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>運転</translation>
    </message>
    <message>
        <source>Drive the selected locomotive, or else the first</source>
        <translation>選択した機関車を、なければ最初の機関車を運転します</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>地物</translation>
    </message>
    <message>
        <source>Stand a mesh in the yard</source>
        <translation>メッシュをヤードに置きます</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>柱</translation>
    </message>
    <message>
        <source>Stand a post or another box in the yard</source>
        <translation>柱などの直方体をヤードに置きます</translation>
    </message>
    <message>
        <source>Clearance route</source>
        <translation>離隔確認経路</translation>
    </message>
    <message>
        <source>Sweep a vehicle and its load along a route</source>
        <translation>車両と積荷を経路に沿って掃引します</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>寸法</translation>
    </message>
    <message>
        <source>Write the distance between two points</source>
        <translation>2 点間の距離を記入します</translation>
    </message>
    <message>
        <source>Call-out</source>
        <translation>引出し注記</translation>
    </message>
    <message>
        <source>Write a note that points at a place</source>
        <translation>位置を指す注記を記入します</translation>
    </message>
    <message>
        <source>Scale by two points</source>
        <translation>2 点で縮尺合わせ</translation>
    </message>
    <message>
        <source>Scale, turn and place a picture or an underlay</source>
        <translation>画像や下図の縮尺、向き、位置を合わせます</translation>
    </message>
    <message>
        <source>level %1 m</source>
        <translation>標高 %1 m</translation>
    </message>
</context>
<context>
    <name>yardwright::YardWorkspace</name>
    <message>
        <source>Add a &amp;load…</source>
        <translation>積荷を追加(&amp;L)…</translation>
    </message>
    <message>
        <source>Put a mesh file on the selected wagon</source>
        <translation>選択した貨車にメッシュファイルを載せます</translation>
    </message>
    <message>
        <source>Place in the yard</source>
        <translation>ヤードに配置</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>再リンク…</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>縦断面図</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Hump</source>
        <translation>ハンプ</translation>
    </message>
    <message>
        <source>Cut list</source>
        <translation>分解表</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>離隔</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘事項</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>指摘事項 (%1)</translation>
    </message>
    <message>
        <source>Shunting</source>
        <translation>入換</translation>
    </message>
</context>
</TS>
