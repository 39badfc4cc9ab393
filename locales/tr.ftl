### Model-written translation of en.ftl.

## Names

difficulty-easy = kolay
difficulty-medium = orta
difficulty-hard = zor
category-adjectives = sıfatlar
category-animals = hayvanlar
category-anime = anime
category-arts = sanat
category-body = vücut
category-books = kitaplar
category-cities = şehirler
category-clothes = giysiler
category-countries = ülkeler
category-famous = ünlüler
category-fantasy = fantastik
category-feelings = duygular
category-films = filmler
category-food = yiyecekler
category-games = oyunlar
category-hobbies = hobiler
category-holidays = bayramlar
category-home = ev
category-ideas = kavramlar
category-idioms = deyimler
category-jobs = meslekler
category-landmarks = anıtlar
category-music = müzik
category-musicians = müzisyenler
category-nature = doğa
category-people = insanlar
category-places = yerler
category-plants = bitkiler
category-school = okul
category-science = bilim
category-space = uzay
category-sports = spor
category-technology = teknoloji
category-time = zaman
category-tools = aletler
category-transport = ulaşım
category-tv = diziler
category-verbs = fiiller
aliases =
    films: film sinema
    tv: dizi televizyon tv-dizileri
    games: video-oyunları bilgisayar-oyunları kutu-oyunları
    anime: manga animeler
    books: kitap romanlar edebiyat
    musicians: şarkıcılar gruplar müzik-grupları
    famous: ünlü ünlü-kişiler meşhurlar
    landmarks: yapılar tarihi-yerler turistik-yerler
    holidays: bayram tatiller festivaller özel-günler
    animals: hayvan
    countries: ülke
    food: yiyecek
    jobs: meslek
start-fillers = bir yeni rastgele rasgele başka oyun oyunu tur kelime kelimesi kelimeler kelimeyle sözcük adam asmaca lütfen tekrar yeniden yine daha şimdi ile ilgili hakkında üzerine konulu için bana bize kategori kategorisi hadi haydi oyna oynayalım şey şeyi şeyler birşey birşeyler hızlı hızlıca çabuk çabucak fazla biraz teşekkürler teşekkür ederim sağol sağ ol
clue-labels = açıklama açiklama aciklama tanım tanim ipucu i̇pucu
team-1 = Kırmızı
team-2 = Mavi
team-3 = Yeşil
team-4 = Sarı

## The board

board-left = { $n } can kaldı
board-guessed = denenenler: { $letters }
board-tried = Denenen harfler: { $letters }
board-wrong = Yanlış: { $guesses }
board-totals = Kelimeler: { $attempted } oynandı, { $won } kazanıldı, { $lost } kaybedildi
board-footer-totals = { $attempted } oynandı, { $won } kazanıldı, { $lost } kaybedildi
board-score = { $solved }/{ $of } çözüldü
board-clue = Açıklama: { $clue }
board-daily = Günün kelimesi { $date }
board-progress = Kelime { $word }/{ $of }
board-setter = soran: { $who }
board-no-points = puansız
board-few-words = puansız: bu kategori çok küçük
board-list-readers = Moderatörler bu listeyi görebildiği için puan alamaz.
board-next-game = Sıradaki oyun { $when }
board-next-daily = Yeni kelime { $when }
board-evil = 😈 hileli
board-clock = ⏱️ { $when } bitiyor
board-credits = Puanlar: { $scores }.
credit = { $who } +{ $points } ({ $letters })
credit-finish = { $who } +{ $points } ({ $letters } ve bitirme bonusu)
letters = { $n } harf
credits-doubled = Orta zorlukta puanlar iki kat.
credits-tripled = Zor kelimede puanlar üç kat.
board-type-or-solve = Bu alfabenin klavyesi yok. `{ $p }guess` ile bir karakter yaz ya da Çöz düğmesine bas.
board-use-solve = Bu alfabenin klavyesi yok. Bir karakter ya da tüm kelime için Çöz düğmesine bas.
board-won = 🎉 Kazanan: { $who }! Cevap: **{ $word }**.
board-lost = 💀 Canlar bitti! Cevap: **{ $word }**.
board-abandoned = Cevap: **{ $word }**. Bu oyun yenilgi sayılıyor.
board-void = Cevap: **{ $word }**. Kimse tahmin yapmadığı için bu oyun sayılmıyor.
plain-word = Kelimede { $n } gizli harf var: { $spelled }.
plain-blank = gizli
plain-space = boşluk
and-more = …ve { $n } tane daha
earlier-guesses = …önceki { $n } tahminden sonra:

## What happened

started = Yeni oyun!
started-by = Bu kez soran: { $who }.
match-started = 🏁 Maç başlıyor!
evil-started = 😈 Baştan söyleyeyim, hile yapıyorum! Tahminler tutmasın diye kelimemi değiştiririm ama yenisi hep tahtaya uyar.
match-word = Sıradaki kelime!
how-to-join = Bir harfe dokun ya da `{ $p }guess { $letter }` yaz.
newcomer = { $who } Sen de oynamak ister misin? `{ $p }guess { $letter }` yaz. Sonra tek harf yazman yeter.
still-running = Zaten devam eden bir oyun var:
guessed = { $who }, **{ $guess }** dedi.
found = ✅ { $who }: **{ $letter }** harfinden { $n } tane var.
missed = ❌ { $who }: **{ $guess }** tutmadı.
missed-word = ❌ { $who }: kelime tahmini tutmadı.
solved = ✅ Kelimeyi bilen: { $who }.
hint-clue = 💡 { $who }: bir can gitti, açıklama geldi.
hint-letter = 💡 { $who }: bir can gitti, **{ $letter }** harfi açıldı.
stopped = Oyunu durduran: { $who }.
skipped = Kelimeyi pas geçen: { $who }.
expired = ⌛ Bir süredir tahmin gelmediği için oyun bitti.
out-of-time = ⏱️ Süre doldu!
autoplay-asleep = 💤 Otomatik oyun mola verdi. Biri oyun başlatınca devam edecek.
not-deleted = ⚠️ Burada Mesajları Yönet iznim olmadığı için o mesajı silemedim. Sen siler misin?
not-deleted-two-factor = ⚠️ O mesajı silemedim, sen siler misin? Bu sunucu iki aşamalı doğrulama istiyor ama sahibim henüz açmamış.
not-deleted-yet = ⚠️ O mesajı henüz silemedim. Hâlâ duruyorsa lütfen sil.

## Controls and forms

button-solve = Çöz
button-letters = Harfler
button-hint = İpucu (1 can)
button-skip = Pas geç
button-play = Oyna
button-help = Yardım
button-again = Tekrar oyna
button-rematch = Rövanş
button-close = Katılımı kapat
button-withdraw = Geri çek
button-report = Rapor
button-end = Şimdi bitir
button-own-score = Skorum
button-next = Sıradaki kelime
button-share = Paylaş
button-custom = Kelime sor
button-add = Kelime ekle
button-daily = Günün kelimesini oyna
button-practice = Alıştırmaya başla
button-show = Listeyi göster
button-export = Dosyayı indir
button-check = Nasıl okundu?
button-preview = Önizleme
button-import = İçe aktar
button-cancel = İptal
button-undo = Geri al
button-settings = Ayarları aç
button-back = Geri
button-type = Değer yaz
button-default = Sıfırla
button-this-channel = Yalnızca bu kanal
button-whole-server = Tüm sunucu
button-hangman-channel = Adam asmaca kanalı
button-game-night = Oyun gecesi
button-class = Sınıf
button-time-zone = Saat dilimini ayarla
button-start = Başlat
button-undo-channel = Kurulumu geri al
button-turn-on = Oyunları burada aç
button-reset = Sıralamayı sıfırla
button-remove = Sıralamadan çıkar
button-forget = Verilerimi sil
button-no-powers = Orada yetkisi yok
topic-rules = Kurallar
topic-games = Diğer oyunlar
topic-scores = Puanlar
topic-moderators = Moderatörler için
topic-match = Maçlar
topic-config = Ayarlar
topic-words = Kelime listeleri
menu-more = Diğer harfler: { $letters }
menu-letters = Harfler: { $letters }
menu-language = 🌐 Sunucunun dili
private-prompt = Açmak için düğmeye bas. Yalnızca sen göreceksin.
form-custom = Gizli bir kelime sor
form-phrase = Kelime ya da ifade
form-clue = Açıklama (istersen)
form-solve = Kelimeyi çöz
form-answer = Cevap ya da tek harf
form-add = Kelime ekle
form-words = Her satıra: kelime; açıklama
form-value = Yeni değer
form-late = Kusura bakma, formu zamanında açamadım. Tekrar dener misin?

## Statistics

stats-rate = Kazanma oranı: %{ $rate }
stats-streak = Seri: { $current } (rekor: { $best })
stats-daily = Günlük seri: { $current } (rekor: { $best })
stats-duels = Düellolar: { $won } galibiyet, { $lost } yenilgi
stats-private = Alıştırma ve yarışmalar: { $of } kelimeden { $solved } tanesi çözüldü
record-player = **İstatistikler** · { $who }
record-server = **Sunucunun istatistikleri**
record =
    Oyun: { $games }
    Galibiyet: { $wins }
    İsabet: %{ $accuracy }
    Çözülen kelime: { $solved }
    Puan: { $points }
points = { $n } puan
top-week = **Bu haftanın en iyileri**
top-month = **Bu ayın en iyileri**
top-all = **Tüm zamanların en iyileri**
top-last-week = **Geçen haftanın en iyileri**
top-last-month = **Geçen ayın en iyileri**
top-daily = **Günün kelimesini çözenler**
top-daily-empty = Burada günün kelimesini henüz çözen yok. İlk sen ol: `{ $p }hangman daily`
top-empty = Henüz puan alan yok.
top-own = Sıralamadaki yerin: { $place } ({ $points })
top-unranked = Burada henüz puanın yok.
top-reset-ask = Sunucunun sıralamaları kalıcı olarak sıfırlansın mı? Oyuncuların kendi istatistikleri silinmez. Eminsen düğmeye bas ya da `{ $p }hangman top reset confirm` yaz.
top-reset-done = Tamamdır, sıralamalar sıfırlandı!
top-remove-ask = { $who } sunucunun sıralamalarından kalıcı olarak çıkarılsın mı? Kendi istatistikleri silinmez. Eminsen düğmeye bas ya da komutu `confirm` ekleyip tekrar yaz.
top-remove-done = Tamamdır, { $who } artık sıralamalarda yok.
announcement = 📅 **Günün kelimesi hazır!**
announcement-streak =
    { $n ->
        [one] 🔥 Bu sunucunun serisi: { $n } gün
       *[other] 🔥 Bu sunucunun serisi: üst üste { $n } gün
    }
announcement-nobody = Dünkü kelimeyi burada kimse oynamadı. Hadi, bugünküne bir el at!
announcement-yesterday = Dünkü kelimeyi { $played } kişi oynadı, { $solved } kişi çözdü.
new-champions =
    { $n ->
        [one] 🏆 Yeni bir şampiyonumuz var! Geçen haftanın birincisi **{ $names }**, artık { $role } rolünün sahibi.
       *[other] 🏆 Yeni şampiyonlarımız var! Geçen haftanın birincileri: **{ $names }**. { $role } rolü artık onların.
    }
no-champion = 🏆 Şampiyon rolünü ({ $role }) veremedim. { $why } Sonra `champion` ayarını yeniden yap, hemen deneyeyim.
announcement-refused = ⚠️ Discord buradaki günlük duyurumu engelledi. Bu kanaldaki izinlerime ve AutoMod kurallarına bakar mısın? Her gün yeniden deneyeceğim.
bans-title = **Burada oynaması yasak olanlar**
bans-none = Burada yasaklı kimse yok.
ban-ends = Yasak { $when } bitiyor.
ban-has-no-end = Yasak, bir moderatör kaldırana kadar sürecek.
banned = { $who } artık bu sunucunun oyunlarına katılamaz. { $end }
unbanned = { $who } yeniden oynayabilir.
forget-ask = Tüm sunuculardaki istatistiklerin, puanların, serilerin ve özel oyunların kalıcı olarak silinsin mi? Kanal toplamları silinmez. Eminsen düğmeye bas ya da `{ $p }hangman forget confirm` yaz.
forget-done = Tamamdır { $who }, verilerini sildim.
share-won = { $who } günün kelimesini çözdü ({ $date }, { $language }). Seri: { $streak }
share-lost = { $who } günün kelimesinde şansını denedi ({ $date }, { $language }).
standings = **{ $word }. kelimeden sonra puan durumu ({ $word }/{ $of })**
standings-so-far = **Şu anki puan durumu**
standings-next = Maçı sen yönetiyorsan herkes hazır olunca düğmeye bas ya da `{ $p }hangman next` yaz.
standings-next-at = Sıradaki kelime { $when } geliyor.
joined-team = { $who }, { $team } takıma katıldı.
podium = 🏆 **Maç bitti!**
match-nobody-guessed = Kimse tahmin yapmadığı için erken bitti.
match-nobody-moved-on = Bir gün boyunca kimse sıradaki kelimeye geçmediği için erken bitti.
match-no-words-left = Kelime kalmadığı için erken bitti.
match-turned-off = Burada oyunlar kapatıldığı için erken bitti.
duel-with = ⚔️ { $who }, { $opponent } ile düello yapmak istiyor!
duel-open = ⚔️ { $who } herkesi düelloya çağırıyor!
duel-how = Herkes aynı kelimeyi kendi ekranında oynar. En az yanlış yapan, eşitlikte daha hızlı olan kazanır. Düello { $when } bitiyor.
duel-is-over = Bu düello bitti.
duel-won = ⚔️ { $who } düelloyu kazandı!
duel-no-winner = ⚔️ Düellonun kelimesini kimse çözemedi.
duel-lapsed = ⚔️ { $who } rakip bulamadığı için bu düello sayılmıyor.
duel-word = Cevap: **{ $word }**.
duel-solved = ✅ Bildin! Cevap: **{ $word }**. Sonucu kanalda duyuracağım.
duel-left = bitirmedi
duel-lost = canı bitti
misses = { $n } yanlış
words = { $n } kelime
challenge-open = 🎯 { $who } herkesi yarışmaya çağırıyor: { $words }!
challenge-with = 🎯 { $who }, { $opponent } ile yarışmak istiyor: { $words }!
challenge-unnamed = 🎯 Yarışma: { $words }!
challenge-for-two = 🎯 İki kişilik yarışma: { $words }!
challenge-how = Herkes aynı kelimeleri kendi ekranında, kendi hızında oynar. Yarışma { $when } bitiyor.
challenge-count = Oyuncu: { $players } · bitiren: { $finished }
challenge-host-sees = Yarışmayı başlatan kişi ve moderatörler senin sonuçlarını görebilir.
challenge-private = Başka kimse göremez.
challenge-is-over = Bu yarışma bitti.
challenge-solved = ✅ Bildin! Cevap: **{ $word }**.
challenge-result = 🏁 **Yarışma bitti!**
challenge-words = Kelimeler: { $words }
score = { $solved }/{ $of }
not-ranked = sıralama dışı
own-score = **Skorun: { $solved }/{ $of }**
own-not-ranked = Bu kelimeleri önceden görebildiğin için sıralamaya girmiyorsun.
own-missed = Bilemediğin kelimeler:
report = **Rapor**
report-erased = Sonuçlarını sildiren oyuncu sayısı: { $n }
report-unranks = Kelimeleri artık gördün, o yüzden oynarsan sıralamaya girmezsin.
report-hides = Henüz bitirmediğin kelimeleri gizledim.
report-most-missed = **En çok bilinemeyenler**
report-word = **{ $word }**: { $of } oyuncudan { $missed } tanesi bilemedi
report-players = **Oyuncular** (dosyada 1 = bildi, 0 = bilemedi)
report-columns =
    ad
    etiket
    sıra
    çözülen
    oynanan
    yanlış
    saniye

## Settings

config-title = **Buradaki ayarlar**
config-from-default = (varsayılan)
config-from-server = (sunucu)
config-from-parent = (üst kanal)
config-from-channel = (bu kanal)
config-how = Bir ayarı değiştirmek için `{ $p }hangman config AYAR DEĞER` yaz. Yalnızca bu kanal içinse `here` ekle; sıfırlamak için değer yerine `reset` yaz.
group-rules = Kurallar
group-words = Kelimeler
group-people = İzinler
group-advanced = Gelişmiş
group-matches = Maçlar
group-schedule = Günün kelimesi ve otomatik oyun
own-style = Özel tahtaların artık her sunucuda `{ $style }` stilinde. `plain` seçiliyken `/hangman status` yanıtını da yalnızca sen görürsün.
own-style-none = Özel tahtaların, oynadığın kanalın stilini kullanıyor.
own-style-how = Ekran okuyucu için `{ $p }hangman me style plain` yaz. `art` ya da `reset` de yazabilirsin.
config-allowed = Geçerli değerler: { $allowed }.
config-set-server = `{ $key }` ayarı sunucuda artık { $value }.
config-set-channel = `{ $key }` ayarı bu kanalda artık { $value }.
config-reset-server = `{ $key }` ayarını sunucu için sıfırladım.
config-reset-channel = `{ $key }` ayarını bu kanalda sıfırladım.
config-overridden = Bu kanalın kendi ayarı var, burada hâlâ o geçerli. Kaldırmak için `{ $p }hangman config { $key } reset here` yaz.
ping-is-silent = O role henüz bildirim gönderemiyorum. Sunucu ayarlarında herkesin o rolü etiketlemesine izin ver ya da bana Herkesten Bahset iznini ver.
announce-is-off = O kanalda oyunlar kapalı. Sen açana kadar orada duyuru yapmayacağım.
allowed-number = { $min } ile { $max } arası
allowed-or = { $min } ile { $max } arası ya da `{ $word }`
allowed-timeout = 1 dakika ile 7 gün arası, örneğin `30m`, `2h` ya da `1 day`
allowed-prefix = 1 ile { $max } arası karakter (harf, rakam ya da `!`, `?`, `$` gibi işaretler)
allowed-role = bir rolün etiketi, ID'si ya da `none`
allowed-category = `any` ya da `{ $p }hangman categories` listesinden bir ad
allowed-language = `sv` gibi bir dil kodu. Mesajlarım ve kelimelerim şu dillerde var: { $languages }. Diğerlerinde İngilizce kullanırım
allowed-time = `09:00` gibi bir saat ya da `off`
allowed-zone = `Europe/Istanbul`, `America/New_York` ya da `UTC` gibi bir saat dilimi
name-lives = Can sayısı
name-clues = Açıklamalar
name-timeout = Zaman aşımı
name-language = Dil
name-category = Kategori
name-difficulty = Zorluk
name-autoplay = Otomatik oyun
name-announce = Günlük duyuru
name-ping = Etiketlenecek rol
name-timezone = Saat dilimi
name-champion = Şampiyon rolü
name-clock = Kelime başına süre
name-teams = Takımlar
name-enabled = Oyunlar
name-starters = Oyun başlatma
name-setters = Gizli kelime sorma
name-role = Moderatör rolü
name-misses = Oyuncu başına yanlış
name-pause = Yanlıştan sonra ara
name-accents = Şapka ve aksanlar
name-prefix = Ön ek
name-bare = Sohbette tahmin
name-board = Yeni tahtalar
name-style = Tahta stili
setting-lives = Oyun kaç yanlış tahminde bitsin?
setting-timeout = Tahmin gelmezse oyun ne kadar sonra bitsin?
setting-prefix = Yazılı komutlar neyle başlasın?
setting-bare = Kimler yalnızca harf yazarak tahmin yapabilsin?
setting-accents = “a” denince “â” harfi de açılsın mı?
setting-board = Yazılan her tahminde yeni tahta mı gelsin, aynı tahta mı güncellensin?
setting-pause = Yanlış tahminden sonra herkes kaç saniye beklesin?
setting-starters = Kimler oyun başlatabilsin?
setting-role = Başka hangi roldekileri moderatör sayayım?
setting-enabled = Oyunlar açık olsun mu? Günün kelimesi ve alıştırma her durumda oynanabilir.
setting-style = Tahtalar çizimle mi, ekran okuyucular için yazıyla mı gösterilsin?
value-any = Fark etmez
value-none = Rol yok
value-on = Açık
value-off = Kapalı
value-auto = Otomatik
value-hint = Bir can karşılığında
value-shown = Baştan görünsün
value-everyone = Herkes
value-moderators = Yalnızca moderatörler
value-players = Oyuna katılanlar
value-loose = Aksanları yok say
value-strict = Aksanları ayırt et
value-post = Yeni tahta gönder
value-edit = Tek tahtayı güncelle
value-art = Çizimle
value-plain = Yazıyla
span-seconds = { $n } saniye
span-minutes = { $n } dakika
span-hours = { $n } saat
span-days = { $n } gün
setting-language = Mesajlarım ve kelimeler hangi dilde olsun?
setting-category = Kimse seçmezse kelimeler hangi kategoriden ya da listeden gelsin?
setting-difficulty = Kimse seçmezse hazır kelimeler hangi zorlukta olsun?
setting-setters = Kimler diğerlerine gizli kelime sorabilsin?
setting-clues = Hazır kelimelerin açıklaması bir can karşılığında mı, baştan mı görünsün?
setting-misses = Bir oyuncu en fazla kaç can harcayabilsin? Otomatikte, biri canların yarısını harcayınca sırayla oynanır; maçta ise sınır canların yarısıdır.
setting-clock = Maçta her kelime için ne kadar süre verilsin?
setting-teams = Maçta kaç takım olsun?
setting-autoplay = Bir oyun bitince yenisi ne kadar sonra kendiliğinden başlasın?
setting-timezone = Günün kelimesi ve sıralamalar hangi saat dilimine göre yenilensin?
setting-announce = Günün kelimesini ve dünün sonuçlarını kanalda saat kaçta duyurayım?
setting-ping = Günlük duyuruda hangi rolü etiketleyeyim? Başka hiçbir role bildirim göndermem.
setting-champion = Geçen haftanın birincisine hangi rolü vereyim?

## The settings panel

panel-title = ### ⚙️ Adam asmaca ayarları
panel-shortcuts =
    {"**"}Adam asmaca kanalı**: Tüm oyunları bu kanalda toplar ve senin yerine başlatır.
    {"**"}Oyun gecesi**: Birkaç kelimelik bir oyun kurar.
    {"**"}Sınıf**: Listelerinden birini ödev olarak verir.
panel-groups = Tek bir ayarı değiştirmek için aşağıdan grubunu seç.
panel-for-server = **Tüm sunucu** için
panel-for-channel = Yalnızca { $channel } için
panel-now = Şu an: { $value } { $source }
panel-saved = ✅ Kaydedildi.
panel-overridden = Bu kanalın kendi ayarı var, burada hâlâ o geçerli.
menu-setting = Değiştireceğin ayarı seç
menu-value = Bir değer seç
menu-role = Bir rol seç
menu-channel = Ya da başka bir kanal için değiştir
menu-other-words = Diğer listeler ve kategoriler
hangman-channel = ✅ **Burası artık adam asmaca kanalı ve oyun başladı bile!**
hangman-channel-confined = • Sunucunun geri kalanında oyunlar ve günlük duyurular kapandı. Oralarda devam eden oyunlar da bitti.
hangman-channel-on = • Burada oyunlar açık kalıyor.
hangman-channel-autoplay = • Oyunlar arası süre: { $after }. Sıradaki kendiliğinden başlar.
hangman-channel-announce = • Günün kelimesini burada duyuracağım (saat { $time }).
hangman-channel-closed = • Oyunlar artık şuralarda da kapalı: { $channels }.
hangman-channel-unchanged = Ayarlar zaten uygundu, hiçbirini değiştirmedim.
hangman-channel-zone = Sen saat dilimini ayarlayana kadar UTC kullanacağım.
shortcut-undone = Geri aldım. O zamandan beri değiştirilenler dışında tüm ayarlar eski hâline döndü.
plan-match = Herkes aynı tahtada oynar. Her kelimeden sonra puan durumu, en sonda da ilk üç açıklanır.
plan-challenge = Herkes aynı kelimeleri kendi ekranında, kendi hızında oynar.
plan-class = Her öğrenci aynı kelimeleri kendi ekranında oynar. Kanalda ad ya da skor görünmez, sen de bir rapor alırsın.
plan-needs-list = Sınıf için kendi kelime listen gerekiyor ama bu sunucuda henüz liste yok. `/hangman words import` ile dosya yükle ya da `/hangman words add` ile kelime yapıştır. Sonra buraya dön.
plan-started = ✅ Başladı! Kanala bir göz at.
choice-words = Kelimeler: { $name }
choice-together = Hep birlikte, tek tahtada (maç)
choice-alone = Herkes kendi ekranında (yarışma)
choice-clock = Kelime başına süre: { $time }
choice-no-clock = Süre sınırı yok
choice-deadline = Bitirme süresi: { $time }
choice-no-teams = Takım yok
choice-teams = Takım sayısı: { $n }

## Word lists

categories = **Kategoriler:** { $names }
categories-lists = **Sunucunun listeleri:** { $names }
categories-how = Kategori, zorluk ({ $difficulties }) ya da dil ({ $languages }) seçebilirsin. Örneğin: `{ $p }hangman start { $example }`
entries = { $n } kelime
lists-title = **Sunucunun listeleri**
lists-none = Bu sunucunun henüz listesi yok.
lists-open = herkese açık
lists-closed = yalnızca moderatörler
lists-how = Liste oluşturmak için mesajına bir dosya ekleyip `{ $p }hangman words import AD` yaz. Diğer komutlar için: `{ $p }hangman help words`
list-saved = { $added } ekledim. `{ $name }` listesinde artık { $size } var. Oynamak için `{ $p }hangman start { $name }` yaz.
list-replaced = Eski listede { $size } vardı.
list-known = Zaten listede olan: { $n }.
list-hides-category = Aynı adda bir kategori de var. Onu oynamak için `{ $p }hangman start { $option }` yazabilirsin.
unknown-alphabet = Bu dilin alfabesini bilmiyorum, klavyede bazı harfler eksik olabilir. Oyuncular o harfleri yazarak deneyebilir.
list-skipped = Atlananlar:
list-read-as = İşte ilk **kelimeler** ve açıklamaları ({ $language }):
list-nothing-new = Son içe aktarmada yeni kelime eklenmedi.
list-undone = Geri aldım! `{ $name }` listesi eski hâline döndü, içinde { $size } var.
list-removed = Çıkardım. `{ $name }` listesinde artık { $size } var.
list-exported = İşte `{ $name }` listesi.
list-exported-part = İşte `{ $name }` listesi (dosya { $part }/{ $of }). Geri yüklemek için ilk dosyada `import`, diğerlerinde `add` kullan.
list-deleted = `{ $name }` listesini sildim.
list-opened = `{ $name }` listesiyle artık herkes oynayabilir.
list-closed = `{ $name }` listesiyle artık yalnızca moderatörler oyun başlatabilir.
word-blocked = Tamamdır, bu kelime artık sunucunun oyunlarında çıkmayacak.
word-unblocked = Bu kelimenin engelini kaldırdım.
word-not-blocked = Bu kelime zaten engellenmemiş.
skip-line = { $line }. satır: { $why }
skip-heading = başlık, yorum ya da not
skip-no-word = kelime eksik
skip-lost-word = tablo programı kelimeyi tarihe, DOĞRU/YANLIŞ değerine ya da hataya çevirmiş. Hücreyi metin olarak biçimlendirip yeniden yaz
skip-lost-clue = yalnızca açıklama; tablo programı onu tarihe, DOĞRU/YANLIŞ değerine ya da hataya çevirmiş. Hücreyi metin olarak biçimlendirip yeniden yaz
skip-duplicate = { $first }. satırdaki kelimenin aynısı
unfit-short = en az { $n } harfli olmalı
unfit-long = { $n } karakterden uzun
unfit-clue = açıklaması { $n } karakterden uzun

## Files that cannot be read

file-refused = İçe aktaramadım: { $why }
file-too-big = dosya { $n } MiB sınırını aşıyor. Parçalara bölüp dene.
file-too-many = dosya { $n } kelime sınırını aşıyor. Parçalara bölüp dene.
file-not-text = bu, okuyabildiğim bir metin dosyası ya da tablo değil. Dosyayı .xlsx, .ods, .csv ya da .txt olarak kaydet.
file-encoding = dosyadaki bazı harfler bozuk çıkıyor. UTF-8 olarak kaydedip tekrar dene.
file-quote = { $line }. satırdaki tırnak kapanmamış. Kapat ya da sil.
file-sheet-too-big = tablo { $cells } hücre sınırını aşıyor ya da çok fazla metin içeriyor. Yalnızca kelimeleri yeni bir tabloya kopyala.
file-too-costly = dosyayı okumaya { $n } MiB bellek ya da { $seconds } saniye yetmiyor. Yalnızca kelimeleri yeni bir dosyaya kopyala.
file-broken-json = JSON dosyasının { $line }. satırında hata var. Düzeltip tekrar dene.
file-all-skipped = hiçbir satırı kullanamıyorum. Örneğin { $example }.
file-empty = en az iki harfli bir kelime bulamadım. Her satıra bir kelime yaz.

## The preview of a file that is not clear

needs-preview = Bunu nasıl okuyacağımdan emin olamadım, o yüzden henüz kaydetmedim. Sana özel önizlemeye bir saat içinde göz at.
preview = `{ $name }` **listesi böyle doğru mu?**
preview-count = Böyle okuyunca { $size } çıkıyor (atlanan satır: { $skipped }). Şöyle başlıyor:
preview-fault = Bu hâliyle içe aktaramam: { $why }
preview-cancelled = İptal ettim, hiçbir şey kaydedilmedi.
preview-is-over = Bu önizleme zaten kullanılmış ya da süresi dolmuş. Gerekiyorsa dosyayı yeniden gönder.
too-many-previews = Önizlemede zaten { $max } dosya beklediği için bunu kaydetmedim. Önce birini içe aktar ya da iptal et.
doubt-sheets = Dosyada birden fazla sayfa ya da liste var.
doubt-separator = { $line }. satırdaki işaret açıklamayı mı başlatıyor, ifadenin parçası mı, anlayamadım.
doubt-first-row = { $line }. satır kelime değil, başlık ya da sütun adları olabilir.
doubt-columns = { $line }. satırda hangisi kelime, hangisi açıklama, anlayamadım.
doubt-lone-row = { $line }. satır bir kelime, not ya da üstteki açıklamanın devamı olabilir.
doubt-signs = Birçok kelimede eğik çizgi, parantez, sayı ya da biçim kodu var; örneğin { $line }. satırda.
doubt-letter = { $line }. satırda listenin diline uymayan bir harf var. Bozuk görünüyorsa dosyayı UTF-8 olarak kaydedip tekrar dene.
menu-sheets = Hangi sayfalar?
menu-separator = Sütunlar neyle ayrılıyor?
menu-first-row = Hangi satırdan başlayayım?
menu-word = Kelimeler hangi sütunda?
menu-clue = Açıklamalar hangi sütunda?
choice-sheet = Sayfa: { $name }
choice-separator = Ayırıcı: { $sign }
choice-tab = Ayırıcı: sekme
choice-space = Ayırıcı: bir boşluk
choice-spaces = Ayırıcı: birkaç boşluk
choice-no-separator = Ayırıcı yok: her satır tek bir ifade
choice-first-row = { $line }. satırdan başla: { $text }
choice-word = Kelimeler { $n }. sütunda: { $text }
choice-all-words = Her hücre bir kelime
choice-no-clue = Açıklama yok
choice-clue = Açıklamalar { $n }. sütunda: { $text }
choice-clue-runs-on = Açıklamalar { $n }. sütunda, alt satırda devam ediyor
choice-clue-only = Açıklamalar { $n }. sütunda; açıklamasız satırları atla

## Refusals

did-you-mean = Şunu mu demek istedin: `{ $name }`?
unknown-command = Bu komutu bilmiyorum. Yardım için `{ $p }hangman help` yaz.
unknown-setting = Böyle bir ayar yok. Hepsini görmek için `{ $p }hangman config` yaz.
channel-setting = Tüm oyunları { $channel } kanalında toplamak için oraya git, ayarları aç ve **Adam asmaca kanalı** düğmesine bas.
channel-setting-here = Tüm oyunları bu kanalda toplamak için ayarları aç ve **Adam asmaca kanalı** düğmesine bas.
usage-stats = `{ $p }hangman stats` yaz; istersen `me`, `server` ya da bir oyuncunun etiketini ekle.
usage-top = `{ $p }hangman top` komutuna `week`, `month`, `all`, `last week`, `last month` ya da `daily` ekleyebilirsin. `top remove` için oyuncuyu etiketle ya da ID'sini yaz.
usage-ban = `{ $p }hangman ban` ya da `unban` yazıp bir üyeyi etiketle ya da ID'sini ekle. İstersen `2h`, `7 days` gibi bir süre de ver (en fazla { $days } gün).
extra-words = Bu işlem geri alınamıyor, eklediğin kelimeleri de anlayamadım; o yüzden hiçbir şeye dokunmadım. Eminsen yalnızca `{ $p }hangman { $name }` yaz.
too-long = Yazdığın metin { $n } karakterden uzun, o yüzden hiçbir şeyi değiştirmedim. Biraz kısaltır mısın?
long-guess = O kadar uzun cevap yok! Bir harf ya da cevabın tamamını dene. Can gitmedi.
usage-language = `{ $p }hangman { $name }` yaz; istersen şu dillerden birini ekle: { $languages }.
no-game = Şu an oyun yok. Başlatmak için `{ $p }hangman start` yaz.
game-over = O oyun bitti.
private-game-over = Özel oyunun bittiği için bu tahmini saymadım. Sıradaki tahminin kanaldaki oyunda sayılacak.
outdated-control = Bu mesaj eskidi. Güncel tahta için `{ $p }hangman status` yaz.
already-running = Zaten devam eden bir oyun var. Tahtayı görmek için `{ $p }hangman status` yaz.
already-shared = Bunu zaten paylaştın.
setter = Bu kelimeyi sen sordun, tahmin edemezsin!
paused = Her yanlıştan sonra kısa bir ara veriyoruz. { $n } saniye sonra tekrar dene. Can gitmedi.
others-turn = Çok can harcadın, biraz da diğerleri denesin. { $n } saniye sonra devam edebilirsin.
last-life = Diğer canları hep sen harcadın, sonuncusunu arkadaşlarına bırak. Bir dakika ses çıkmazsa devam edebilirsin.
not-a-letter = Bu bir harf değil. Bir harf (örneğin `{ $p }guess e`) ya da kelimenin tamamını dene.
jamo = Hecenin parçasını değil, **한** gibi tam bir hece dene. Can gitmedi.
other-script = **{ $letter }** bu kelimenin alfabesinde yok. Can gitmedi.
repeated-letter = **{ $letter }** zaten denendi. Can gitmedi.
repeated-word = Bu kelime zaten denendi. Can gitmedi.
ruled-out = Bu tahmin tahtadaki harflere uymuyor. Can gitmedi.
only-the-answer = Bu oyunda yanlış hakkın doldu ama cevabın tamamını bir kez deneyebilirsin.
out-of-guesses = Bu oyunda tahmin hakkın kalmadı. Şimdi tezahürat zamanı!
wrong-length = Tek harf ya da { $n } harfli cevabın tamamını dene. Can gitmedi.
hint-last-life = İpucu bir can götürür, bu da son can. Şansını dene!
hint-last-letter = Tek harf kaldı, bu sefer ipucu yok. Sen bunu bilirsin!
hints-used = Bu kelime için başka ipucu kalmadı.
secret-while-running = Zaten devam eden bir oyun var. Onun yerine kendi kelimeni sormak için `{ $p }hangman custom` ya da `{ $p }hangman start ||kelime||` yaz.
unfit = Bunu kullanamam: { $why }.
blocked = Bu kelime bu sunucuda engellenmiş.
daily-blocked = Günün kelimesi bu sunucuda engellenmiş. Bana direkt mesaj atarak oynayabilirsin.
daily-played = Verilerin silinmeden önce günün kelimesini oynamıştın. Yenisi için yarın yine gel!
not-options = Böyle bir kategori ya da seçenek yok. Hepsini görmek için `{ $p }hangman categories` yaz.
only-moderators-set = Burada yalnızca moderatörler gizli kelime sorabilir. Bir moderatör `{ $p }hangman config setters everyone here` ile herkese izin verebilir.
mark-your-secret = Gizli kelime sormak için kelimenin iki yanına `||` koy.
no-category = Bu dilde ({ $language }) öyle bir kategorim yok. Şunlardan birini dene: { $names }.
disabled = Burada oyunlar kapalı. Bir moderatör `{ $p }hangman config enabled on here` ile açabilir.
disabled-but-there = Bu kanalda oyunlar kapalı. Gel, şurada oynayalım: { $channels }!
needs-server = Bu yalnızca sunucuda çalışır.
needs-moderator = Bunu yalnızca moderatörler yapabilir.
needs-server-moderator = Bu tüm sunucuyu etkiliyor. Sunucu genelinde Mesajları Yönet iznine ya da ayarlarımdaki moderatör rolüne sahip olmalısın.
needs-moderator-to-start = Burada yalnızca moderatörler oyun başlatabilir.
needs-manage-server = Bunun için Sunucuyu Yönet iznin olmalı.
needs-manage-server-or-here = Bunu tüm sunucuda değiştirmek için Sunucuyu Yönet iznin olmalı. Yalnızca bu kanal için `{ $p }hangman config { $key } DEĞER here` yaz.
not-your-game = Bu oyunu yalnızca onu başlatan kişi ya da bir moderatör durdurabilir.
still-wanted = Bu kelimeyi hâlâ başka biri oynuyor. Beş dakika boyunca başka kimse tahmin yapmazsa pas geçebilirsin.
match-running = Şu an maç var. Maçı yöneten kişi `{ $p }hangman next` ile sıradaki kelimeye geçebilir ya da `{ $p }hangman stop` ile maçı bitirebilir.
between-words = O kelime bitti. Maçı yöneten kişi `{ $p }hangman next` yazınca sıradaki gelecek.
no-match = Şu an maç yok. Bir moderatör `{ $p }hangman match` ile başlatabilir.
just-moved-on = Bu kelimeye daha yeni başladık, o yüzden değiştirmedim. Pas geçmek istiyorsan birazdan tekrar dene.
match-length = Bir maçta en az 1, en fazla { $max } kelime olabilir.
no-teams = Şu an takım maçı yok. Bir moderatör `/hangman config` yazıp **Oyun gecesi** bölümünden takım kurabilir.
no-such-team = `{ $p }hangman team` komutuna şunlardan birini ekle: { $names }.
teams-are-fixed = Takımını yalnızca iki kelime arasında değiştirebilirsin.
challenge-needs-company = Sana bir rakip lazım! Bir sunucuda ya da grupta dene. Tek başına oynamak için `{ $p }hangman practice` yaz.
challenge-one-opponent = Rakip olarak tek bir oyuncuyu etiketle. Kimseyi etiketlemezsen herkese meydan okursun.
challenge-not-invited = Bu oyun başka iki oyuncu arasında. Sen de `{ $p }hangman duel` ya da `{ $p }hangman challenge` ile bir tane başlat.
challenge-closed = Kusura bakma, bu oyuna katılım kapandı.
challenge-not-yours = Bunu yalnızca oyunu başlatan kişi ya da bir moderatör yapabilir.
challenge-range = Bir yarışmada 1 ile { $words } arası kelime olabilir. Süresi en az 1 dakika, en fazla { $days } gündür; örneğin `30m`, `2h` ya da `7d`.
challenge-too-many = Burada zaten toplam { $n } açık yarışman ve düellon var. Birinin bitmesini bekle ya da kartındaki düğmeyle sen bitir.
challenge-played = Verilerin silinmeden önce bu kelimeleri görmüştün, o yüzden tekrar oynayamazsın.
report-empty = Henüz kimse bir kelimeyi bitirmedi.
already-rematched = Rövanş başladı bile! Kartını aşağıda bulabilirsin.
bad-value = `{ $key }` ayarına bu değeri veremem. Geçerli değerler: { $allowed }.
not-a-place = Yaz saatine uyabilmem için bir şehir yazar mısın? Şunu mu demek istedin: { $names }?
no-such-channel = O kanalda oynayamam. Bu sunucudan başka bir kanal seç.
role-is-everyone = O zaman herkes moderatör olur! Başka bir rol seç.
cannot-ping = Günlük duyuruda herkesi ya da senin etiketleyemediğin bir rolü etiketleyemem. Başka bir rol seç.
nothing-to-undo = Bu artık buradan geri alınamaz. Ayarları yine de tek tek değiştirebilirsin.
only-for-the-server = `{ $key }` yalnızca tüm sunucu için ayarlanabilir.
needs-manage-roles = Bunun için Rolleri Yönet iznin olmalı.
role-bot-cannot-manage = Bana Rolleri Yönet iznini ve o rolün üstünde bir rol vermen gerekiyor.
role-unknown = Bu sunucuda o rolü bulamadım. Başka bir rol seç.
role-managed = Discord bu rolü üyelere atamama izin vermiyor. Bu iş için yeni bir rol oluştur.
role-moderates = Bu rolün Discord'da ya da oyunlarımda moderatör yetkisi var. Yetkiyi kaldır ya da başka bir rol seç.
role-hidden-channels = Bazı kanalları göremediğim için bu rolün oradaki yetkilerine bakamıyorum. Yetkisi yoksa düğmeye bas ya da komuta `confirm` ekle.
role-not-below-setter = Bu rol, ayarlayan kişinin en yüksek rolünün altında olmalı.
role-not-below-bot = Sunucu ayarlarında rolümü o rolün üstüne taşı.
role-two-factor = Bu sunucu iki aşamalı doğrulama istiyor, önce sahibimin bunu açması gerek.
you-are-banned = Bu sunucunun oyunlarına katılman yasaklandı. { $end }
not-banned = Bu kişi yasaklı değil.
list-bad-name = Liste adı en fazla { $max } karakterlik tek bir kelime olmalı (harf, rakam, `-`, `_`) ve `easy` gibi bir seçenek olmamalı. Ardından yalnızca `sv` gibi bir dil kodu gelebilir.
list-missing = Bu sunucuda o adda bir liste yok. Listeleri görmek için `{ $p }hangman words` yaz.
list-is-closed = `{ $name }` listesiyle şimdilik yalnızca moderatörler oynayabilir. Bir moderatör `{ $p }hangman words open { $name }` ile herkese açabilir.
list-empty = `{ $name }` listesinde oynanacak kelime kalmadı. Bir moderatör `{ $p }hangman words` ile kelime ekleyebilir ya da engelleri kaldırabilir.
list-no-such-word = Bu kelime listede yok.
list-no-file = Mesajına bir dosya ekler misin? Şunlar olur: .txt, .csv, .xlsx, .ods ya da .json.
list-nothing-to-undo = Kontrol edilecek ya da geri alınacak bir şey yok. Listelerdeki değişiklikleri bir gün saklıyorum.
list-changed-since = Bu liste o zamandan beri değişti. `{ $p }hangman words undo { $name }` değişiklikleri tek tek geri alır.
list-several-files = İçe aktaramadım. Her seferinde ya tek bir dosya gönder ya da kelimeleri yaz.
list-download = O dosyayı Discord'dan indiremedim. Lütfen tekrar dene.
too-many-lists = Bir sunucuda en fazla { $max } liste olabilir. Önce birini sil.
list-too-big = İçe aktaramadım: bir listeye en fazla { $n } MiB metin sığar. Yeni bir liste aç.
too-many-entries = İçe aktaramadım: bir sunucunun listelerinde toplam en fazla { $max } kelime olabilir.
too-many-changes = Hiçbir şeye dokunmadım: listeler bugün o kadar çok değişti ki daha fazlasını geri alamam. Yarın tekrar dene.
too-many-blocked = Bir sunucuda en fazla { $max } kelime engellenebilir. Önce birinin engelini kaldır.
busy = Şu an biraz yoğunum. Birazdan tekrar dene.
missed-command = Bu mesajı gönderdiğinde çevrimdışıydım, o yüzden yalnızca sildim. Yeniden gönderir misin?
cannot-post = ⚠️ Burada kendiliğimden mesaj gönderemiyorum, bu yüzden sonuçları ve yeni oyunları göremezsin. Bir moderatör bu kanalda bana **{ $permission }** iznini verebilir.
forced-private = ⚠️ Discord burada yanıtlarımı yalnızca sana gösteriyor, bu yüzden başkası katılamaz. Bir grup sohbetinde dene ya da bir moderatörden **Harici Uygulamaları Kullan** iznini iste.
match-cannot-post = Süreli maçta her kelimeyi benim göndermem gerekiyor. Bu kanalda bana **{ $permission }** iznini ver, sonra maçı yeniden başlat.
permission-view = Kanalı Görüntüle
permission-send = Mesaj Gönder
permission-threads = Alt Başlıklarda Mesaj Gönder
not-saved = Kaydedemedim, o yüzden hiçbir şey değişmedi. Birazdan tekrar dener misin?
fault = Benden kaynaklı bir sorun çıktı, hiçbir şey değişmedi. Tekrar dener misin?

## Help

help = **Adam asmaca: kelimeyi bul!**
    `{ $p }hangman start` – yeni oyun
    `{ $p }guess e` – harf dene
    `{ $p }guess elma` – kelime dene
    `{ $p }hangman hint` – ipucu (1 can)
    `{ $p }hangman status` – tahtayı gör
    `{ $p }hangman stop` – oyunu bitir
privacy-policy = Gizlilik politikası
privacy-in-short = ID, ad ve sonuçlarını saklarım. `{ $p }hangman forget` hepsini siler.
help-rules = **Kurallar**
    Canlar bitmeden kelimeyi bul. Her yanlış harf ya da kelime bir can götürür; aynı tahmini tekrarlarsan can gitmez.
    Açtığın her harf 1, kelimeyi bitirmek 3 puan kazandırır. Puanlar orta zorlukta iki, zor kelimelerde üç katına çıkar.
help-chat = Oyuna katıldıktan sonra tek harf yazman yeter. Sohbet etmek can götürmez.
help-games = **Diğer oyunlar**
    `{ $p }hangman start animals hard` – kelimenin türünü seç
    `{ $p }hangman categories` – seçeneklere bak
    `{ $p }hangman skip` – başka kelimeye geç
    `{ $p }hangman daily` – günün kelimesi, sana özel
    `{ $p }hangman practice` – art arda kelimeler, sana özel
    `{ $p }hangman evil` – hile yaptığım bir oyun
help-duel = `{ $p }hangman duel` – bir arkadaşınla ya da herkesle aynı kelimede kapış
    `{ $p }hangman challenge 10 2d` – herkese aynı 10 kelime, 2 gün süre
help-custom = `{ $p }hangman custom` – kendi gizli kelimeni sor
help-scores = **Puanlar**
    `{ $p }hangman stats` – bu kanalın toplamları
    `{ $p }hangman stats me` – kendi istatistiklerin
help-top = `{ $p }hangman top` – sıralama
    `{ $p }hangman top daily` – günün kelimesini çözenler
help-own = **Sana özel**
    `{ $p }hangman me style plain` – ekran okuyucuya uygun tahtalar
    `{ $p }hangman forget` – verilerini sil
help-moderators = **Moderatörler için**
    `{ $p }hangman config` – ayarlar, oyun geceleri ve ödevler
    `{ $p }hangman match` – birkaç kelimelik maç başlat
    `{ $p }hangman words` – kendi kelime listelerin
    `{ $p }hangman ban` – bir üyenin oynamasını yasakla
help-match = **Maçlar**
    Maçta art arda birkaç kelime oynanır, puan durumu tutulur ve sonunda ilk üç açıklanır. Süre ya da takım için `/hangman config` yazıp **Oyun gecesi** düğmesine bas.
    `{ $p }hangman match` – 5 kelime; kategori, liste ya da sayı ekleyebilirsin
    `{ $p }hangman next` – sıradaki kelimeye geç
    `{ $p }hangman stop` – maçı bitir
help-config = **Ayarlar**
    Düğmeye basınca sana özel bir panel açılır. Tüm ayarlar orada; adam asmaca kanalı, oyun gecesi ve sınıf kısayolları da.
    İstersen yazarak da değiştir: `{ $p }hangman config lives 8`. Yalnızca bu kanal içinse `here` ekle; sıfırlamak için değer yerine `reset` yaz.
help-words = **Kendi kelimelerin**
    `{ $p }hangman words import AD` – eklediğin dosyadan liste oluştur; her satıra bir kelime, istersen açıklamasını da yaz
    `{ $p }hangman start AD` – listeyle oyna
    `{ $p }hangman words open AD` – listeyi herkese aç
    `{ $p }hangman words block KELİME` – bir kelimeyi tüm oyunlarda engelle
    `add`, `remove`, `check`, `undo`, `show`, `export`, `close` ve `delete` de liste adıyla kullanılır.
welcome = 👋 Davet için teşekkürler!
introduction = **Adam asmaca: kelimeyi bul!**
    Başlamak için **Oyna** düğmesine bas.

## The terminal

terminal-you = Sen
terminal-started = Yeni oyun! Bir harf ya da kelime yaz. Yardım için: !help
terminal-prompt = Tahminin:
terminal-ask-again = Tek harf ya da kelime yaz. Yardım için: !help
terminal-another = Bir kelime daha? (e/h)
terminal-yes = e
terminal-no = h
terminal-discord-only = Bu yalnızca Discord'da çalışır.
terminal-help =
    Bir harf ya da kelime yaz.
    !guess KELİME ile tüm kelimeyi dene; tutmazsa bir can gider.
    !hint ile bir can karşılığında ipucu al.
    Ayrıca: !status, !stop, !start, !stats, !categories, !quit

## Slash commands

discord-locales = tr
slash-hangman = Adam asmaca oyna
slash-guess = Bir harf ya da tüm kelimeyi tahmin et
slash-start = Rastgele bir kelimeyle oyun başlat
slash-custom = Diğerlerine gizli bir kelime sor
slash-hint = Bir can karşılığında açıklamayı ya da bir harfi gör
slash-status = Tahtayı göster
slash-stop = Oyunu durdur ve kelimeyi göster
slash-skip = Bu kelimeyi pas geç, yenisini al
slash-ban = Bir üyenin oynamasını yasakla ya da yasakları gör (moderatörler)
slash-unban = Bir üyenin yasağını kaldır (moderatörler)
slash-me = Kendi tahta stilini seç
slash-stats = Kanal, oyuncu ya da sunucu istatistikleri
slash-top = Sunucunun sıralaması
slash-categories = Kategorileri listele
slash-daily = Günün kelimesini kendi ekranında oyna
slash-practice = Kendi ekranında art arda kelime çöz
slash-match = Puan durumu tutulan, birkaç kelimelik bir maç başlat (moderatörler)
slash-next = Maçta sıradaki kelimeye geç (moderatörler)
slash-team = Maçta bir takıma katıl
slash-duel = Bir üyeyi ya da herkesi aynı kelimede düelloya çağır
slash-challenge = Yarışma başlat: herkes aynı kelimeleri kendi hızında çözsün
slash-evil = Hile yaptığım bir oyun başlat
slash-config = Ayarları aç ya da birini değiştir
slash-forget = Verilerini sil
slash-help = Nasıl oynanır
slash-words = Sunucunun kelime listeleri (moderatörler)
slash-words-list = Sunucunun listelerini göster
slash-words-import = Dosyadan liste oluştur ya da değiştir
slash-words-add = Listeye kelime yapıştır
slash-words-check = Son içe aktarılan kelimeleri nasıl okuduğuma bak
slash-words-undo = Bir listedeki son değişikliği geri al
slash-words-remove = Listeden bir kelime çıkar
slash-words-show = Bir listeyi kendi ekranında gör
slash-words-export = Bir listeyi indir
slash-words-delete = Bir listeyi sil
slash-words-open = Bir listeyi herkese aç
slash-words-close = Bir listeyi yalnızca moderatörlere açık tut
slash-words-block = Bir kelimeyi sunucunun oyunlarında engelle
slash-words-unblock = Bir kelimenin engelini kaldır
option-guess = Bir harf ya da kelimenin tamamı
option-category = Bir kategori ya da sunucunun bir listesi
option-difficulty = Kelimenin zorluğu
option-language = Kelimelerin dili
option-count = Kaç kelime
option-shuffle = Listeyi karışık sırayla oyna
option-private = Kanalda ad ve skor gösterme
option-team = Takım
option-opponent = Rakibin; herkese meydan okumak için boş bırak
option-player = Kimin istatistikleri gösterilsin
option-scope = Senin ya da sunucunun istatistikleri
option-period = Hangi sıralama gösterilsin
option-reset = Sıralamaları sıfırla (Sunucuyu Yönet)
option-remove = Oyuncuyu sıralamadan çıkar (Sunucuyu Yönet)
option-member = Üye
option-duration = Süre, örneğin 2h ya da 7 days
option-style = Ekran okuyucu kullanıyorsan plain seç
option-key = Ayar
option-value = Yeni değeri ya da reset
option-here = Yalnızca bu kanal için
option-channel = Başka bir kanal için, örneğin bir forum
option-name = Listenin adı
option-file = Metin, tablo, JSON ya da Anki dosyası
option-word = Kelime
option-topic = Hangi konuda yardım istiyorsun
