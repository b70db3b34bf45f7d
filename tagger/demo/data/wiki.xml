<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>Demo Wiki</sitename>
    <dbname>demowiki</dbname>
    <base>https://wiki.example.org/wiki/Main_Page</base>
    <generator>MediaWiki 1.43.0</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Talk</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>The Artist (film)</title><ns>0</ns><id>1</id>
    <revision><id>1001</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1001</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="607" xml:space="preserve">{{Infobox film
| name = The Artist
| director = [[Michel Hazanavicius]]
| starring = [[Jean Dujardin]], [[Bérénice Bejo]]
| released = 2011
| country = [[France]]
| language = English
}}
'''''The Artist''''' is a 2011 French comedy-drama [[film]] in the style of a black-and-white silent picture. Set in [[Hollywood]], it follows a fading [[actor]] as sound arrives. At the [[Academy Awards|Oscars]] of 2012 it won Best Picture, on the night that [[Meryl Streep]] won for ''[[The Iron Lady (film)|The Iron Lady]]''.

[[Category:2011 films]]
[[Category:French comedy-drama films]]
[[Category:Silent films]]</text>
      <sha1>f6bue3c6gws21c818rnvw5ahprnpjhk</sha1></revision>
  </page>
  <page>
    <title>The Iron Lady (film)</title><ns>0</ns><id>2</id>
    <revision><id>1002</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1002</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="527" xml:space="preserve">{{Infobox film
| name = The Iron Lady
| director = Phyllida Lloyd
| starring = [[Meryl Streep]]
| released = 2011
| country = [[United Kingdom]]
| language = English
}}
'''''The Iron Lady''''' is a 2011 biographical drama [[film]] about [[Margaret Thatcher]]. It brought [[Meryl Streep]] her third [[Academy Awards|Oscar]], at the ceremony where ''[[The Artist (film)|The Artist]]'' won Best Picture and [[Jean Dujardin]] won Best Actor.

[[Category:2011 films]]
[[Category:British drama films]]
[[Category:Biographical films]]</text>
      <sha1>i284v2vr18isgdh0x663so4kyv9gu2b</sha1></revision>
  </page>
  <page>
    <title>The Oscar (film)</title><ns>0</ns><id>3</id>
    <revision><id>1003</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1003</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="367" xml:space="preserve">{{Infobox film
| name = The Oscar
| director = Russell Rouse
| starring = Stephen Boyd, Elke Sommer
| released = 1966
| country = [[United States]]
| language = English
}}
'''''The Oscar''''' is a 1966 American drama [[film]] about a ruthless [[actor]] in [[Hollywood]] who hopes to win an [[Academy Award]].

[[Category:1966 films]]
[[Category:American drama films]]</text>
      <sha1>lj8ohphslzdd9824d1ddn7xvf4ppta2</sha1></revision>
  </page>
  <page>
    <title>Meryl Streep</title><ns>0</ns><id>4</id>
    <revision><id>1004</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1004</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="630" xml:space="preserve">{{Infobox person
| name = Meryl Streep
| birth_date = {{birth date|1949|6|22}}
| birth_place = Summit, New Jersey, [[United States]]
| occupation = [[Actor|Actress]]
}}
'''Meryl Streep''' (born June 22, 1949) is an American [[actor|actress]]. She has won three [[Academy Awards|Oscars]], the third for playing [[Margaret Thatcher]] in ''[[The Iron Lady (film)|The Iron Lady]]''. That year's Best Picture was ''[[The Artist (film)|The Artist]]''. She began on the stage in [[New York City|New York]] before making [[film]]s in [[Hollywood]].

[[Category:1949 births]]
[[Category:Living people]]
[[Category:American film actresses]]</text>
      <sha1>rengecsw1tj08jwd2vbrvn9wvljhtbd</sha1></revision>
  </page>
  <page>
    <title>Jean Dujardin</title><ns>0</ns><id>5</id>
    <revision><id>1005</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1005</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="556" xml:space="preserve">{{Infobox person
| name = Jean Dujardin
| birth_date = {{birth date|1972|6|19}}
| birth_place = Rueil-Malmaison, [[France]]
| occupation = [[Actor]]
}}
'''Jean Dujardin''' (born 19 June 1972) is a French [[actor]] and comedian. He won the [[Academy Awards|Oscar]] for Best Actor for ''[[The Artist (film)|The Artist]]'', directed by [[Michel Hazanavicius]] and co-starring [[Bérénice Bejo]]. [[Meryl Streep]] won Best Actress at the same ceremony in [[Hollywood]].

[[Category:1972 births]]
[[Category:Living people]]
[[Category:French male film actors]]</text>
      <sha1>pdzey7b2ult3ole3i7slooay3w8n9iy</sha1></revision>
  </page>
  <page>
    <title>Bérénice Bejo</title><ns>0</ns><id>6</id>
    <revision><id>1006</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1006</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="490" xml:space="preserve">{{Infobox person
| name = Bérénice Bejo
| birth_date = {{birth date|1976|7|7}}
| birth_place = Buenos Aires, Argentina
| occupation = [[Actor|Actress]]
}}
'''Bérénice Bejo''' (born 7 July 1976) is a French-Argentine [[actor|actress]]. Her part opposite [[Jean Dujardin]] in ''[[The Artist (film)|The Artist]]'', a [[film]] by [[Michel Hazanavicius]], was nominated at the [[Academy Awards|Oscars]].

[[Category:1976 births]]
[[Category:Living people]]
[[Category:French film actresses]]</text>
      <sha1>318507x5sesio8n8xqxeht9ydys188j</sha1></revision>
  </page>
  <page>
    <title>Michel Hazanavicius</title><ns>0</ns><id>7</id>
    <revision><id>1007</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1007</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="479" xml:space="preserve">{{Infobox person
| name = Michel Hazanavicius
| birth_date = {{birth date|1967|3|29}}
| birth_place = [[Paris]], [[France]]
| occupation = Film director
}}
'''Michel Hazanavicius''' (born 29 March 1967) is a French [[film]] director and screenwriter. He won the [[Academy Award]] for Best Director for ''[[The Artist (film)|The Artist]]'', starring [[Jean Dujardin]] and [[Bérénice Bejo]].

[[Category:1967 births]]
[[Category:Living people]]
[[Category:French film directors]]</text>
      <sha1>tu1bqtwc558u9iidjmeysdhvgr8gwhd</sha1></revision>
  </page>
  <page>
    <title>Margaret Thatcher</title><ns>0</ns><id>8</id>
    <revision><id>1008</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1008</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="520" xml:space="preserve">{{Infobox officeholder
| name = Margaret Thatcher
| office = Prime Minister of the [[United Kingdom]]
| term_start = 1979
| term_end = 1990
| birth_date = {{birth date|1925|10|13}}
| birth_place = Grantham, [[England]]
}}
'''Margaret Thatcher''' (13 October 1925 – 8 April 2013) was a British politician who led the government in [[London]] from 1979 to 1990. [[Meryl Streep]] played her in ''[[The Iron Lady (film)|The Iron Lady]]''.

[[Category:1925 births]]
[[Category:2013 deaths]]
[[Category:British politicians]]</text>
      <sha1>ijf7ml4qw29odphli5s8y3ea1l1j012</sha1></revision>
  </page>
  <page>
    <title>Academy Awards</title><ns>0</ns><id>9</id>
    <revision><id>1009</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1009</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="557" xml:space="preserve">{{Infobox award
| name = Academy Awards
| awarded_for = Excellence in [[film]]
| presenter = Academy of Motion Picture Arts and Sciences
| year = 1929
}}
The '''Academy Awards''', or the '''Oscars''', are annual awards for achievement in [[film]], presented in [[Hollywood]], [[Los Angeles]]. [[Meryl Streep]] has had more nominations than any other [[actor]]. In 2012 ''[[The Artist (film)|The Artist]]'' won five, among them those of [[Jean Dujardin]] and [[Michel Hazanavicius]].

[[Category:American film awards]]
[[Category:Awards established in 1929]]</text>
      <sha1>o3o28da53nz58zs7xdvg8556o3ww2ea</sha1></revision>
  </page>
  <page>
    <title>Hollywood</title><ns>0</ns><id>10</id>
    <revision><id>1010</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1010</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="519" xml:space="preserve">{{Infobox settlement
| name = Hollywood
| settlement_type = Neighborhood
| subdivision_type = Country
| subdivision_name = [[United States]]
| coordinates = {{coord|34.10|N|118.33|W}}
}}
'''Hollywood''' is a neighborhood of [[Los Angeles]], [[California]], whose name stands for the American [[film]] industry. It hosts the [[Academy Awards|Oscars]], where [[Meryl Streep]] and ''[[The Artist (film)|The Artist]]'' both won in 2012.

[[Category:Neighborhoods in Los Angeles]]
[[Category:Populated places in California]]</text>
      <sha1>ilm2kiet08ybwlr1p3ojqvv8fxx3x4q</sha1></revision>
  </page>
  <page>
    <title>Film</title><ns>0</ns><id>11</id>
    <revision><id>1011</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1011</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="252" xml:space="preserve">A '''film''' or '''movie''' is a story told in moving pictures, usually played by [[actor]]s and shown in a cinema. Many are made in [[Hollywood]], and the best known prizes for them are the [[Academy Awards]].

[[Category:Film]]
[[Category:Art media]]</text>
      <sha1>rud4cf8oazhf0xj40i9qtg6tiu1ukm0</sha1></revision>
  </page>
  <page>
    <title>Actor</title><ns>0</ns><id>12</id>
    <revision><id>1012</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1012</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="156" xml:space="preserve">An '''actor''' or '''actress''' is a person who plays a character on the stage or in a [[film]].

[[Category:Acting]]
[[Category:Entertainment occupations]]</text>
      <sha1>f45612wehobvvmtyvzr75bq6pzrp65l</sha1></revision>
  </page>
  <page>
    <title>The Artist (magazine)</title><ns>0</ns><id>13</id>
    <revision><id>1013</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1013</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="530" xml:space="preserve">{{Infobox magazine
| title = The Artist
| category = [[Painting]]
| frequency = Monthly
| firstdate = 1931
| country = [[United Kingdom]]
}}
'''''The Artist''''' is a British monthly [[magazine]] of practical advice on [[painting]] and drawing. Its readers work in oil and [[watercolour]], media made famous by [[Claude Monet|Monet]] and [[J. M. W. Turner|Turner]], whose pictures hang in the [[National Gallery]] and the [[Tate]].

[[Category:Monthly magazines published in the United Kingdom]]
[[Category:Visual arts magazines]]</text>
      <sha1>3z985ctpt7prarumkdknd7i2hcx52j2</sha1></revision>
  </page>
  <page>
    <title>National Gallery</title><ns>0</ns><id>14</id>
    <revision><id>1014</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1014</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="540" xml:space="preserve">{{Infobox museum
| name = National Gallery
| established = 1824
| location = [[London]], [[England]]
| type = [[Art gallery|Art museum]]
| website = {{URL|nationalgallery.org.uk}}
}}
The '''National Gallery''' is an art museum in Trafalgar Square, [[London]]. It shows European [[painting]]s, among them works by [[Claude Monet]] and [[J. M. W. Turner]].

== See also ==
* [[Tate]]
* ''[[The Artist (magazine)|The Artist]]'', a magazine for painters

[[Category:Art museums and galleries in London]]
[[Category:Museums established in 1824]]</text>
      <sha1>abbsdpknpk4uan2gta3j8orqw9rwg03</sha1></revision>
  </page>
  <page>
    <title>Tate</title><ns>0</ns><id>15</id>
    <revision><id>1015</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1015</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="554" xml:space="preserve">{{Infobox museum
| name = Tate
| established = 1897
| location = [[London]], [[England]]
| type = [[Art gallery|Art museum]]
| website = {{URL|tate.org.uk}}
}}
'''Tate''' is a group of four [[art gallery|art galleries]] in [[England]]. It holds the largest collection of [[J. M. W. Turner|Turner]]'s oils and [[watercolour]]s, and was once part of the [[National Gallery]].

== See also ==
* ''[[The Artist (magazine)|The Artist]]'', a magazine about [[painting]]

[[Category:Art museums and galleries in London]]
[[Category:Museums established in 1897]]</text>
      <sha1>6jkcx75z97wiqd23azs2i7z34tj7wnj</sha1></revision>
  </page>
  <page>
    <title>Louvre</title><ns>0</ns><id>16</id>
    <revision><id>1016</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1016</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="410" xml:space="preserve">{{Infobox museum
| name = Louvre
| established = 1793
| location = [[Paris]], [[France]]
| type = [[Art gallery|Art museum]]
| website = {{URL|louvre.fr}}
}}
The '''Louvre''' is an art museum on the right bank of the [[Seine]] in [[Paris]], upstream of the [[Eiffel Tower]]. Its best known [[painting]] is the Mona Lisa.

[[Category:Art museums and galleries in Paris]]
[[Category:Museums established in 1793]]</text>
      <sha1>m0u10as2a5trsbgdhiwglyaiylunrli</sha1></revision>
  </page>
  <page>
    <title>Claude Monet</title><ns>0</ns><id>17</id>
    <revision><id>1017</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1017</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="534" xml:space="preserve">{{Infobox artist
| name = Claude Monet
| birth_date = {{birth date|1840|11|14}}
| birth_place = [[Paris]], [[France]]
| known_for = [[Painting]]
| movement = Impressionism
}}
'''Claude Monet''' (14 November 1840 – 5 December 1926) was a French painter and a founder of Impressionism. He painted the [[Seine]] many times, and saw the work of [[J. M. W. Turner|Turner]] while living in [[London]]. Several of his canvases are in the [[National Gallery]].

[[Category:1840 births]]
[[Category:1926 deaths]]
[[Category:French painters]]</text>
      <sha1>87o6ws80v3wy9uvr1qfrqfptpunrzna</sha1></revision>
  </page>
  <page>
    <title>J. M. W. Turner</title><ns>0</ns><id>18</id>
    <revision><id>1018</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1018</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="506" xml:space="preserve">{{Infobox artist
| name = J. M. W. Turner
| birth_date = {{birth date|1775|4|23}}
| birth_place = [[London]], [[England]]
| known_for = [[Painting]]
| movement = Romanticism
}}
'''J. M. W. Turner''' (1775 – 19 December 1851) was an English painter of land and sea, in oil and [[watercolour]]. He left his work to the nation; it is kept at the [[Tate]] and the [[National Gallery]]. [[Claude Monet|Monet]] studied his light.

[[Category:1775 births]]
[[Category:1851 deaths]]
[[Category:English painters]]</text>
      <sha1>k3ntlmqwri4059gi0tbe4i0xafbfmvi</sha1></revision>
  </page>
  <page>
    <title>Painting</title><ns>0</ns><id>19</id>
    <revision><id>1019</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1019</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="379" xml:space="preserve">'''Painting''' is the practice of putting colour on a surface such as canvas or paper. Painters such as [[Claude Monet]] are shown in [[art gallery|galleries]] like the [[National Gallery]], the [[Tate]] and the [[Louvre]]. Magazines such as ''[[The Artist (magazine)|The Artist]]'' teach oil and [[watercolour]] technique.

[[Category:Painting]]
[[Category:Painting techniques]]</text>
      <sha1>11mn4rgbsb92zlifq084un9monlj9q2</sha1></revision>
  </page>
  <page>
    <title>Watercolor painting</title><ns>0</ns><id>20</id>
    <revision><id>1020</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1020</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="302" xml:space="preserve">'''Watercolor''' or '''watercolour''' is a method of [[painting]] with pigment in water. [[J. M. W. Turner]] was a master of it, and the [[Tate]] keeps thousands of his sheets. It is a regular subject of ''[[The Artist (magazine)|The Artist]]''.

[[Category:Painting techniques]]
[[Category:Art media]]</text>
      <sha1>m404mdegpntn8mqvhxwhxm2m5jhf0w4</sha1></revision>
  </page>
  <page>
    <title>Art gallery</title><ns>0</ns><id>21</id>
    <revision><id>1021</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1021</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="186" xml:space="preserve">An '''art gallery''' is a room or building where [[painting]]s and other works are shown, such as the [[National Gallery]], the [[Tate]] or the [[Louvre]].

[[Category:Types of museums]]</text>
      <sha1>ruxeiwof53vq1oza8ylcfjumofssuni</sha1></revision>
  </page>
  <page>
    <title>Magazine</title><ns>0</ns><id>22</id>
    <revision><id>1022</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1022</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="118" xml:space="preserve">A '''magazine''' is a publication of articles and pictures that appears at regular intervals.

[[Category:Publishing]]</text>
      <sha1>5smwnble7is62b6nwgc12r0a3euwqfj</sha1></revision>
  </page>
  <page>
    <title>Apple Inc.</title><ns>0</ns><id>23</id>
    <revision><id>1023</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1023</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="850" xml:space="preserve">{{Infobox company
| name = Apple Inc.
| industry = Consumer electronics, software
| founded = 1976
| founder = [[Steve Jobs]], [[Steve Wozniak]], [[Ronald Wayne]]
| hq_location = [[Cupertino, California|Cupertino]], [[California]]
| products = [[iPhone]], [[iPad]], [[MacBook]]
| website = {{URL|apple.com}}
}}
'''Apple Inc.''' is an American technology company based in [[Cupertino, California|Cupertino]]. It designs [[smartphone]]s, tablets, laptops and their software, and sells them online and in its own stores. [[Tim Cook]] succeeded [[Steve Jobs]] as chief executive in 2011. Its rivals include [[Microsoft]] and [[Google]].

== External links ==
* {{Official website|https://www.apple.com}}
* {{Twitter|Apple}}

[[Category:Technology companies of the United States]]
[[Category:Computer companies]]
[[Category:Companies established in 1976]]</text>
      <sha1>3888fk5zftfmo459s0b3lizr70hzb21</sha1></revision>
  </page>
  <page>
    <title>Steve Jobs</title><ns>0</ns><id>24</id>
    <revision><id>1024</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1024</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="504" xml:space="preserve">{{Infobox person
| name = Steve Jobs
| birth_date = {{birth date|1955|2|24}}
| birth_place = [[San Francisco]], [[California]]
| occupation = Businessman
}}
'''Steve Jobs''' (February 24, 1955 – October 5, 2011) was an American businessman who founded [[Apple Inc.|Apple]] with [[Steve Wozniak]] and [[Ronald Wayne]]. He presented the [[iPhone]] in 2007 and the [[iPad]] in 2010, and was succeeded by [[Tim Cook]].

[[Category:1955 births]]
[[Category:2011 deaths]]
[[Category:American businesspeople]]</text>
      <sha1>ncnuw8mc1jo00zbwfoszcz3j4vg6d5s</sha1></revision>
  </page>
  <page>
    <title>Steve Wozniak</title><ns>0</ns><id>25</id>
    <revision><id>1025</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1025</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="390" xml:space="preserve">{{Infobox person
| name = Steve Wozniak
| birth_date = {{birth date|1950|8|11}}
| birth_place = San Jose, [[California]]
| occupation = Engineer
}}
'''Steve Wozniak''' (born August 11, 1950) is an American engineer who founded [[Apple Inc.|Apple]] with [[Steve Jobs]] and designed its first [[computer]]s.

[[Category:1950 births]]
[[Category:Living people]]
[[Category:American engineers]]</text>
      <sha1>jx0kxu1im93xl11eyfo0o6wjvwxzvb2</sha1></revision>
  </page>
  <page>
    <title>Ronald Wayne</title><ns>0</ns><id>26</id>
    <revision><id>1026</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1026</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="232" xml:space="preserve">'''Ronald Wayne''' (born May 17, 1934) is an American businessman who founded [[Apple Inc.|Apple]] with [[Steve Jobs]] and [[Steve Wozniak]], and soon gave up his share.

[[Category:1934 births]]
[[Category:American businesspeople]]</text>
      <sha1>7qw9x8ja75jn49nqcsmy6benkuwvqgn</sha1></revision>
  </page>
  <page>
    <title>Tim Cook</title><ns>0</ns><id>27</id>
    <revision><id>1027</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1027</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="522" xml:space="preserve">{{Infobox person
| name = Tim Cook
| birth_date = {{birth date|1960|11|1}}
| birth_place = Mobile, Alabama, [[United States]]
| occupation = Business executive
}}
'''Tim Cook''' (born November 1, 1960) is an American business executive who became chief executive of [[Apple Inc.|Apple]] in 2011, after [[Steve Jobs]]. He has presented many models of the [[iPhone]], [[iPad]] and [[MacBook]] in [[Cupertino, California|Cupertino]].

[[Category:1960 births]]
[[Category:Living people]]
[[Category:American chief executives]]</text>
      <sha1>0cjajz7y902k33vsobo7hpbfpaihlu9</sha1></revision>
  </page>
  <page>
    <title>IPhone</title><ns>0</ns><id>28</id>
    <revision><id>1028</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1028</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="472" xml:space="preserve">{{Infobox information appliance
| name = iPhone
| developer = [[Apple Inc.]]
| type = [[Smartphone]]
| release_date = 2007
}}
The '''iPhone''' is a line of [[smartphone]]s made by [[Apple Inc.|Apple]], with a touch screen, a camera and a store of apps. [[Steve Jobs]] presented the first, and [[Tim Cook]] many later ones. It shares much of its software with the [[iPad]].

[[Category:Smartphones]]
[[Category:Apple Inc. products]]
[[Category:Products introduced in 2007]]</text>
      <sha1>prv6ei4p2xdelfuyfcs6eu9ihq5cbds</sha1></revision>
  </page>
  <page>
    <title>IPad</title><ns>0</ns><id>29</id>
    <revision><id>1029</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1029</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="414" xml:space="preserve">{{Infobox information appliance
| name = iPad
| developer = [[Apple Inc.]]
| type = Tablet [[computer]]
| release_date = 2010
}}
The '''iPad''' is a line of tablet [[computer]]s made by [[Apple Inc.|Apple]], between the [[iPhone]] and the [[MacBook]] in size. [[Steve Jobs]] presented it in [[San Francisco]].

[[Category:Tablet computers]]
[[Category:Apple Inc. products]]
[[Category:Products introduced in 2010]]</text>
      <sha1>b8yt5coiha18uwmr0kk5tbtbn2awb7e</sha1></revision>
  </page>
  <page>
    <title>MacBook</title><ns>0</ns><id>30</id>
    <revision><id>1030</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1030</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="420" xml:space="preserve">{{Infobox information appliance
| name = MacBook
| developer = [[Apple Inc.]]
| type = Laptop [[computer]]
| release_date = 2006
}}
The '''MacBook''' is a line of laptop [[computer]]s designed by [[Apple Inc.|Apple]] in [[Cupertino, California|Cupertino]]. Its charger can also fill the battery of an [[iPhone]] or [[iPad]].

[[Category:Laptops]]
[[Category:Apple Inc. products]]
[[Category:Products introduced in 2006]]</text>
      <sha1>jvori2e7f3eijud06pimqczucep7dpu</sha1></revision>
  </page>
  <page>
    <title>Cupertino, California</title><ns>0</ns><id>31</id>
    <revision><id>1031</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1031</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="367" xml:space="preserve">{{Infobox settlement
| name = Cupertino
| settlement_type = City
| subdivision_type = Country
| subdivision_name = [[United States]]
| coordinates = {{coord|37.32|N|122.03|W}}
}}
'''Cupertino''' is a city in [[California]], south of [[San Francisco]]. It is the home of [[Apple Inc.|Apple]], and [[Steve Jobs]] went to school there.

[[Category:Cities in California]]</text>
      <sha1>9928v6s620i7ei82cpn5jgcuh0dxay5</sha1></revision>
  </page>
  <page>
    <title>Microsoft</title><ns>0</ns><id>32</id>
    <revision><id>1032</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1032</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="654" xml:space="preserve">{{Infobox company
| name = Microsoft
| industry = Software
| founded = 1975
| founder = [[Bill Gates]], Paul Allen
| hq_location = Redmond, near [[Seattle]]
| products = Windows, Office, Xbox
| website = {{URL|microsoft.com}}
}}
'''Microsoft''' is an American technology company that makes software for [[computer]]s. It competes with [[Apple Inc.|Apple]] and [[Google]], and in cloud computing with [[Amazon (company)|Amazon]].

== External links ==
* {{Official website|https://www.microsoft.com}}
* {{Twitter|Microsoft}}

[[Category:Technology companies of the United States]]
[[Category:Software companies]]
[[Category:Companies established in 1975]]</text>
      <sha1>8lxcvk9shu5c55v6n3w6qs7lm4pp80z</sha1></revision>
  </page>
  <page>
    <title>Bill Gates</title><ns>0</ns><id>33</id>
    <revision><id>1033</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1033</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="394" xml:space="preserve">{{Infobox person
| name = Bill Gates
| birth_date = {{birth date|1955|10|28}}
| birth_place = [[Seattle]], [[United States]]
| occupation = Businessman
}}
'''Bill Gates''' (born October 28, 1955) is an American businessman who founded [[Microsoft]] with Paul Allen. He was long a rival of [[Steve Jobs]].

[[Category:1955 births]]
[[Category:Living people]]
[[Category:American businesspeople]]</text>
      <sha1>p2o0mgqt3nt9npo0muupcawe1ule8t8</sha1></revision>
  </page>
  <page>
    <title>Google</title><ns>0</ns><id>34</id>
    <revision><id>1034</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1034</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="685" xml:space="preserve">{{Infobox company
| name = Google
| industry = Internet, software
| founded = 1998
| founder = Larry Page, Sergey Brin
| hq_location = Mountain View, [[California]]
| products = Search, Android
| website = {{URL|google.com}}
}}
'''Google''' is an American technology company known for its search engine. Its software for [[smartphone]]s competes with the [[iPhone]] of [[Apple Inc.|Apple]], and its cloud with those of [[Microsoft]] and [[Amazon (company)|Amazon]].

== External links ==
* {{Official website|https://www.google.com}}
* {{Twitter|Google}}

[[Category:Technology companies of the United States]]
[[Category:Internet companies]]
[[Category:Companies established in 1998]]</text>
      <sha1>odapk9nuc110vgp1dsqc4p15j9b1hqz</sha1></revision>
  </page>
  <page>
    <title>Smartphone</title><ns>0</ns><id>35</id>
    <revision><id>1035</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1035</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="153" xml:space="preserve">A '''smartphone''' is a mobile phone that is also a small [[computer]], such as the [[iPhone]].

[[Category:Telephony]]
[[Category:Consumer electronics]]</text>
      <sha1>ivflr2ydxa1fjuethlrefc5q6m7kt5u</sha1></revision>
  </page>
  <page>
    <title>Computer</title><ns>0</ns><id>36</id>
    <revision><id>1036</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1036</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="170" xml:space="preserve">A '''computer''' is a machine that runs programs. [[Apple Inc.]] builds them, and [[Microsoft]] writes software for them.

[[Category:Computing]]
[[Category:Electronics]]</text>
      <sha1>by9uplchwo5qlpq41x0v8nxk4m65kv4</sha1></revision>
  </page>
  <page>
    <title>Apple</title><ns>0</ns><id>37</id>
    <revision><id>1037</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1037</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="364" xml:space="preserve">{{Speciesbox
| name = Apple
| genus = Malus
| species = domestica
}}
An '''apple''' is the round, edible [[fruit]] of the apple tree, which is grown in [[orchard]]s and picked in autumn. Apples are eaten raw, baked with [[cinnamon]] in a [[pie]], or pressed for juice and [[cider]]. The [[pear]] is a close relative.

[[Category:Apples]]
[[Category:Edible fruits]]</text>
      <sha1>oe4o0nzv2wncwesuai17z327ybre7tr</sha1></revision>
  </page>
  <page>
    <title>Pear</title><ns>0</ns><id>38</id>
    <revision><id>1038</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1038</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="218" xml:space="preserve">A '''pear''' is a sweet, edible [[fruit]] related to the [[apple]]. It grows in [[orchard]]s, and is eaten fresh, baked in a [[pie]] or pressed for a drink like [[cider]].

[[Category:Pears]]
[[Category:Edible fruits]]</text>
      <sha1>cu8f0jxo9wf54q0d8k7jfaskv9shw5t</sha1></revision>
  </page>
  <page>
    <title>Fruit</title><ns>0</ns><id>39</id>
    <revision><id>1039</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1039</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="217" xml:space="preserve">A '''fruit''' is the part of a plant that holds its seeds. Sweet ones such as the [[apple]] and the [[pear]] are grown in [[orchard]]s and eaten fresh or in a [[pie]].

[[Category:Fruit]]
[[Category:Plant morphology]]</text>
      <sha1>ecx9xfp4bpz45p51ykmkfa0qxciy82f</sha1></revision>
  </page>
  <page>
    <title>Orchard</title><ns>0</ns><id>40</id>
    <revision><id>1040</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1040</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="201" xml:space="preserve">An '''orchard''' is a planting of trees grown for their [[fruit]], most often [[apple]]s and [[pear]]s. Some of the harvest is pressed for [[cider]].

[[Category:Horticulture]]
[[Category:Agriculture]]</text>
      <sha1>93tluorwubw7z3nfblwd9es40me12um</sha1></revision>
  </page>
  <page>
    <title>Pie</title><ns>0</ns><id>41</id>
    <revision><id>1041</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1041</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="205" xml:space="preserve">A '''pie''' is a baked dish of pastry with a filling. Sweet pies hold [[fruit]], such as [[apple]] or [[pear]] with sugar and [[cinnamon]].

[[Category:Pies]]
[[Category:Baked goods]]
[[Category:Desserts]]</text>
      <sha1>3f8b5vh1fauiit2hf1w1fg6n78e71qu</sha1></revision>
  </page>
  <page>
    <title>Cider</title><ns>0</ns><id>42</id>
    <revision><id>1042</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1042</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="183" xml:space="preserve">'''Cider''' is a drink made from the juice of [[apple]]s, the [[fruit]] being pressed at the [[orchard]]. In winter it is served warm with [[cinnamon]].

[[Category:Fermented drinks]]</text>
      <sha1>rtdyjku7ervl4rapcribj422vkqfihj</sha1></revision>
  </page>
  <page>
    <title>Cinnamon</title><ns>0</ns><id>43</id>
    <revision><id>1043</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1043</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="129" xml:space="preserve">'''Cinnamon''' is a spice made from bark. It flavours [[apple]] [[pie]], baked [[pear]]s and warm [[cider]].

[[Category:Spices]]</text>
      <sha1>icaddvqrnlrjsgfaxgkwxy1kw6zpn2g</sha1></revision>
  </page>
  <page>
    <title>Amazon (company)</title><ns>0</ns><id>44</id>
    <revision><id>1044</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1044</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="788" xml:space="preserve">{{Infobox company
| name = Amazon (company)
| industry = Online shopping, cloud computing
| founded = 1994
| founder = [[Jeff Bezos]]
| hq_location = [[Seattle]], [[United States]]
| products = [[Amazon Kindle|Kindle]], [[Amazon Alexa|Alexa]]
| website = {{URL|amazon.com}}
}}
'''Amazon''' is an American technology company and online retailer, founded by [[Jeff Bezos]] as a bookshop near [[Seattle]]. Customers order goods on its website for delivery from its warehouses. It makes the [[Amazon Kindle|Kindle]], and its cloud competes with [[Microsoft]] and [[Google]].

== External links ==
* {{Official website|https://www.amazon.com}}
* {{Twitter|amazon}}

[[Category:Technology companies of the United States]]
[[Category:Retail companies]]
[[Category:Companies established in 1994]]</text>
      <sha1>o2oxypn51py53yc7fzo4t6y8rh0dxk6</sha1></revision>
  </page>
  <page>
    <title>Jeff Bezos</title><ns>0</ns><id>45</id>
    <revision><id>1045</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1045</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="486" xml:space="preserve">{{Infobox person
| name = Jeff Bezos
| birth_date = {{birth date|1964|1|12}}
| birth_place = Albuquerque, New Mexico, [[United States]]
| occupation = Businessman
}}
'''Jeff Bezos''' (born January 12, 1964) is an American businessman who founded [[Amazon (company)|Amazon]] near [[Seattle]] in 1994. He presented the [[Amazon Kindle|Kindle]] in 2007 and backed the work on [[Amazon Alexa|Alexa]].

[[Category:1964 births]]
[[Category:Living people]]
[[Category:American businesspeople]]</text>
      <sha1>ckuxkjxh5yytelcvqbulh1w2u1mll31</sha1></revision>
  </page>
  <page>
    <title>Amazon Kindle</title><ns>0</ns><id>46</id>
    <revision><id>1046</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1046</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="452" xml:space="preserve">{{Infobox information appliance
| name = Amazon Kindle
| developer = [[Amazon (company)|Amazon]]
| type = E-reader
| release_date = 2007
}}
The '''Kindle''' is a line of electronic book readers sold by [[Amazon (company)|Amazon]], the [[Seattle]] firm of [[Jeff Bezos]]. Its books can also be read on an [[iPad]], or aloud by [[Amazon Alexa|Alexa]].

[[Category:Electronic devices]]
[[Category:Amazon products]]
[[Category:Products introduced in 2007]]</text>
      <sha1>acu1bsahugzrngr288l6412yv3z6xwe</sha1></revision>
  </page>
  <page>
    <title>Amazon Alexa</title><ns>0</ns><id>47</id>
    <revision><id>1047</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1047</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="397" xml:space="preserve">{{Infobox software
| name = Alexa
| developer = [[Amazon (company)|Amazon]]
| released = 2014
| genre = Voice assistant
}}
'''Alexa''' is a voice assistant program made by [[Amazon (company)|Amazon]] in [[Seattle]]. It plays music, takes orders and reads [[Amazon Kindle|Kindle]] books.

[[Category:Virtual assistant software]]
[[Category:Amazon products]]
[[Category:Products introduced in 2014]]</text>
      <sha1>e20g419yqqj4q7w4trlfizzbxlu92c2</sha1></revision>
  </page>
  <page>
    <title>Seattle</title><ns>0</ns><id>48</id>
    <revision><id>1048</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1048</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="435" xml:space="preserve">{{Infobox settlement
| name = Seattle
| settlement_type = City
| subdivision_type = Country
| subdivision_name = [[United States]]
| coordinates = {{coord|47.61|N|122.33|W}}
}}
'''Seattle''' is a port city in the northwest of the [[United States]]. [[Amazon (company)|Amazon]], founded by [[Jeff Bezos]], has its headquarters there, and [[Bill Gates]] was born there.

[[Category:Cities in Washington (state)]]
[[Category:Port cities]]</text>
      <sha1>fc83qosuod0f8709j7w8g50z7kkm2vg</sha1></revision>
  </page>
  <page>
    <title>Amazon River</title><ns>0</ns><id>49</id>
    <revision><id>1049</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1049</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="543" xml:space="preserve">{{Infobox river
| name = Amazon River
| subdivision_type1 = Country
| subdivision_name1 = [[Peru]], Colombia, [[Brazil]]
| length = {{convert|6400|km}}
| mouth = Atlantic Ocean
| cities = Iquitos, [[Manaus]]
}}
The '''Amazon River''' is a [[river]] in [[South America]] that carries more water than any other. It rises in [[Peru]] and flows east through the [[rainforest]] of [[Brazil]], past [[Manaus]]. Boats are the main transport along it, and dolphins and [[jaguar]]s swim in it.

[[Category:Rivers of Brazil]]
[[Category:Rivers of Peru]]</text>
      <sha1>5f7t7dh79b5r1llkrw1kaov4tykecpc</sha1></revision>
  </page>
  <page>
    <title>Brazil</title><ns>0</ns><id>50</id>
    <revision><id>1050</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1050</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="355" xml:space="preserve">{{Infobox country
| common_name = Brazil
| capital = Brasília
| official_languages = Portuguese
| currency = Real
}}
'''Brazil''' is the largest country in [[South America]]. The [[Amazon River|Amazon]] enters it from [[Peru]] and crosses its northern [[rainforest]], home of the [[jaguar]], by way of [[Manaus]].

[[Category:Countries in South America]]</text>
      <sha1>bdmeldpsox4qzxp5k9ejnkiz23r0g4b</sha1></revision>
  </page>
  <page>
    <title>Peru</title><ns>0</ns><id>51</id>
    <revision><id>1051</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1051</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="338" xml:space="preserve">{{Infobox country
| common_name = Peru
| capital = Lima
| official_languages = Spanish, Quechua, Aymara
| currency = Sol
}}
'''Peru''' is a country in the west of [[South America]]. The [[Amazon River|Amazon]] rises in its mountains and runs through [[rainforest]] toward [[Manaus]] in [[Brazil]].

[[Category:Countries in South America]]</text>
      <sha1>jesar4oijbqw8pbhslgqjfq9iyo179s</sha1></revision>
  </page>
  <page>
    <title>Manaus</title><ns>0</ns><id>52</id>
    <revision><id>1052</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1052</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="395" xml:space="preserve">{{Infobox settlement
| name = Manaus
| settlement_type = City
| subdivision_type = Country
| subdivision_name = [[Brazil]]
| coordinates = {{coord|3.10|S|60.02|W}}
}}
'''Manaus''' is a city in the [[rainforest]] of northern [[Brazil]]. It is the chief port of the [[Amazon River|Amazon]], and boats go up the [[river]] from it to [[Peru]].

[[Category:Cities in Brazil]]
[[Category:Port cities]]</text>
      <sha1>h72t2h925aqwnfaa38yfggnuyyszg8b</sha1></revision>
  </page>
  <page>
    <title>South America</title><ns>0</ns><id>53</id>
    <revision><id>1053</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1053</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="296" xml:space="preserve">{{Infobox continent
| title = South America
| area = {{convert|17840000|km2}}
| countries = 12
| coordinates = {{coord|14|S|56|W}}
}}
'''South America''' is a continent whose countries include [[Brazil]] and [[Peru]]. The [[Amazon River]] drains its great [[rainforest]].

[[Category:Continents]]</text>
      <sha1>si971wy7nlgkfqp3bequwueympk1f7j</sha1></revision>
  </page>
  <page>
    <title>Rainforest</title><ns>0</ns><id>54</id>
    <revision><id>1054</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1054</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="204" xml:space="preserve">A '''rainforest''' is a dense forest with heavy rain. The largest lies around the [[Amazon River|Amazon]] in [[Brazil]] and [[Peru]], and shelters the [[jaguar]].

[[Category:Ecology]]
[[Category:Biomes]]</text>
      <sha1>8vp472cx3nfhxryl8c0wbecqa3gpfkc</sha1></revision>
  </page>
  <page>
    <title>River</title><ns>0</ns><id>55</id>
    <revision><id>1055</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1055</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="206" xml:space="preserve">A '''river''' is a natural stream of water that flows to a sea or a lake, such as the [[Amazon River|Amazon]] in [[Brazil]] or the [[Seine]] in [[France]].

[[Category:Hydrology]]
[[Category:Geomorphology]]</text>
      <sha1>8fykldro6f261t1vvwagf9ekkd3ijx4</sha1></revision>
  </page>
  <page>
    <title>Jaguar</title><ns>0</ns><id>56</id>
    <revision><id>1056</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1056</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="332" xml:space="preserve">{{Speciesbox
| name = Jaguar
| genus = Panthera
| species = onca
}}
The '''jaguar''' is a species of large spotted cat, the biggest in the Americas. This wild animal hunts its prey in the [[rainforest]] and along the [[river]]s of [[Brazil]] and [[Peru]], and swims well.

[[Category:Big cats]]
[[Category:Mammals of South America]]</text>
      <sha1>1aljxht290bwe6d6gznp59cddwyo6zs</sha1></revision>
  </page>
  <page>
    <title>Jaguar Cars</title><ns>0</ns><id>57</id>
    <revision><id>1057</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1057</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="620" xml:space="preserve">{{Infobox company
| name = Jaguar Cars
| industry = [[Car|Automotive]]
| founded = 1922
| founder = William Lyons
| hq_location = [[Coventry]], [[England]]
| products = [[Jaguar E-Type|E-Type]]
| website = {{URL|jaguar.com}}
}}
'''Jaguar''' is a British manufacturer of luxury and sports [[car]]s, based in [[Coventry]]. Its models are known for smooth engines and fast, quiet driving; the most famous is the [[Jaguar E-Type|E-Type]].

== External links ==
* {{Official website|https://www.jaguar.com}}
* {{Twitter|Jaguar}}

[[Category:Car manufacturers of the United Kingdom]]
[[Category:Companies established in 1922]]</text>
      <sha1>pn0nn5n6f267fh3og8rbzc578d317qg</sha1></revision>
  </page>
  <page>
    <title>Jaguar E-Type</title><ns>0</ns><id>58</id>
    <revision><id>1058</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1058</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="296" xml:space="preserve">{{Infobox automobile
| name = Jaguar E-Type
| manufacturer = [[Jaguar Cars|Jaguar]]
| production = 1961–1974
| class = Sports [[car]]
}}
The '''Jaguar E-Type''' is a sports [[car]] that [[Jaguar Cars|Jaguar]] built in [[Coventry]].

[[Category:Sports cars]]
[[Category:Cars introduced in 1961]]</text>
      <sha1>jvur5cch7noft361njypknljrj188vb</sha1></revision>
  </page>
  <page>
    <title>Coventry</title><ns>0</ns><id>59</id>
    <revision><id>1059</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1059</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="353" xml:space="preserve">{{Infobox settlement
| name = Coventry
| settlement_type = City
| subdivision_type = Country
| subdivision_name = [[United Kingdom]]
| coordinates = {{coord|52.41|N|1.51|W}}
}}
'''Coventry''' is a city in [[England]] with a long history of making [[car]]s. [[Jaguar Cars|Jaguar]] built the [[Jaguar E-Type|E-Type]] there.

[[Category:Cities in England]]</text>
      <sha1>bmfu1q5aqc4yrtl28qc76kdq0pcx5rz</sha1></revision>
  </page>
  <page>
    <title>Car</title><ns>0</ns><id>60</id>
    <revision><id>1060</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1060</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="153" xml:space="preserve">A '''car''' is a road vehicle with an engine and four wheels. British makers include [[Jaguar Cars|Jaguar]] of [[Coventry]].

[[Category:Road transport]]</text>
      <sha1>in1oabbgg9lr45hnrl00qaf9p9hdhcw</sha1></revision>
  </page>
  <page>
    <title>Paris</title><ns>0</ns><id>61</id>
    <revision><id>1061</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1061</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="417" xml:space="preserve">{{Infobox settlement
| name = Paris
| settlement_type = Capital city
| subdivision_type = Country
| subdivision_name = [[France]]
| coordinates = {{coord|48.86|N|2.35|E}}
}}
'''Paris''' is the capital and largest city of [[France]]. It lies on the [[Seine]], and its sights include the [[Eiffel Tower]] and the [[Louvre]]. Trains link it with [[London]].

[[Category:Cities in France]]
[[Category:Capitals in Europe]]</text>
      <sha1>m2qxojs45rzbaocxws3z4oadtbuy3gr</sha1></revision>
  </page>
  <page>
    <title>France</title><ns>0</ns><id>62</id>
    <revision><id>1062</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1062</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="292" xml:space="preserve">{{Infobox country
| common_name = France
| capital = [[Paris]]
| official_languages = French
| currency = Euro
}}
'''France''' is a country in western Europe. Visitors come to [[Paris]] for the [[Louvre]], the [[Eiffel Tower]] and the banks of the [[Seine]].

[[Category:Countries in Europe]]</text>
      <sha1>j733nagmlpxlehrvc8yr60ytj7timho</sha1></revision>
  </page>
  <page>
    <title>Seine</title><ns>0</ns><id>63</id>
    <revision><id>1063</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1063</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="330" xml:space="preserve">{{Infobox river
| name = Seine
| subdivision_type1 = Country
| subdivision_name1 = [[France]]
| length = {{convert|777|km}}
| mouth = English Channel
| cities = [[Paris]], Rouen
}}
The '''Seine''' is a [[river]] in northern [[France]]. In [[Paris]] it passes the [[Louvre]] and the [[Eiffel Tower]].

[[Category:Rivers of France]]</text>
      <sha1>n1szel90reop93jzycbks87rn0lrhpq</sha1></revision>
  </page>
  <page>
    <title>Eiffel Tower</title><ns>0</ns><id>64</id>
    <revision><id>1064</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1064</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="341" xml:space="preserve">{{Infobox building
| name = Eiffel Tower
| location = [[Paris]], [[France]]
| completion_date = 1889
| coordinates = {{coord|48.86|N|2.29|E}}
}}
The '''Eiffel Tower''' is an iron tower beside the [[Seine]] in [[Paris]], built for the world's fair of 1889.

[[Category:Towers in Paris]]
[[Category:Buildings and structures completed in 1889]]</text>
      <sha1>t7y2kd5sox648bfm4vsrix3ehbh1jmu</sha1></revision>
  </page>
  <page>
    <title>Paris, Texas</title><ns>0</ns><id>65</id>
    <revision><id>1065</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1065</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="380" xml:space="preserve">{{Infobox settlement
| name = Paris
| settlement_type = City
| subdivision_type = Country
| subdivision_name = [[United States]]
| coordinates = {{coord|33.66|N|95.55|W}}
}}
'''Paris''' is a city in the northeast of [[Texas]], about 100 miles from [[Dallas]]. It is the seat of [[Lamar County, Texas|Lamar County]].

[[Category:Cities in Texas]]
[[Category:County seats in Texas]]</text>
      <sha1>8kjhdi1zrbov9pitln4qhwb41ug8w6w</sha1></revision>
  </page>
  <page>
    <title>Lamar County, Texas</title><ns>0</ns><id>66</id>
    <revision><id>1066</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1066</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="320" xml:space="preserve">{{Infobox settlement
| name = Lamar County
| settlement_type = County
| subdivision_type = Country
| subdivision_name = [[United States]]
| coordinates = {{coord|33.67|N|95.57|W}}
}}
'''Lamar County''' is a county in [[Texas]], northeast of [[Dallas]]. Its seat is [[Paris, Texas|Paris]].

[[Category:Counties in Texas]]</text>
      <sha1>86c8fjfhtqd7ldzfh55enw6qjh6b5h5</sha1></revision>
  </page>
  <page>
    <title>Dallas</title><ns>0</ns><id>67</id>
    <revision><id>1067</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1067</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="352" xml:space="preserve">{{Infobox settlement
| name = Dallas
| settlement_type = City
| subdivision_type = Country
| subdivision_name = [[United States]]
| coordinates = {{coord|32.78|N|96.80|W}}
}}
'''Dallas''' is a large city in the north of [[Texas]]. [[Paris, Texas|Paris]], in [[Lamar County, Texas|Lamar County]], is two hours away by road.

[[Category:Cities in Texas]]</text>
      <sha1>ave8oax4stno8m0dqhoctlzg3pvkc0b</sha1></revision>
  </page>
  <page>
    <title>Texas</title><ns>0</ns><id>68</id>
    <revision><id>1068</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1068</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="325" xml:space="preserve">{{Infobox U.S. state
| name = Texas
| capital = Austin
| admittance_date = 1845
| subdivision_name = [[United States]]
}}
'''Texas''' is a state in the south of the [[United States]]. Its cities range from [[Dallas]] to [[Paris, Texas|Paris]] in [[Lamar County, Texas|Lamar County]].

[[Category:States of the United States]]</text>
      <sha1>ijozmnsanbq155kw5t951gpugvqumpo</sha1></revision>
  </page>
  <page>
    <title>California</title><ns>0</ns><id>69</id>
    <revision><id>1069</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1069</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="329" xml:space="preserve">{{Infobox U.S. state
| name = California
| capital = Sacramento
| admittance_date = 1850
| subdivision_name = [[United States]]
}}
'''California''' is a state on the west coast of the [[United States]]. It holds [[Los Angeles]], [[San Francisco]] and [[Cupertino, California|Cupertino]].

[[Category:States of the United States]]</text>
      <sha1>2t1mnax14pc6d6c9bo00yya4snttykr</sha1></revision>
  </page>
  <page>
    <title>Paris Hilton</title><ns>0</ns><id>70</id>
    <revision><id>1070</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1070</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="448" xml:space="preserve">{{Infobox person
| name = Paris Hilton
| birth_date = {{birth date|1981|2|17}}
| birth_place = [[New York City]], [[United States]]
| occupation = Media personality
}}
'''Paris Hilton''' (born February 17, 1981) is an American media personality and businesswoman. She starred with Nicole Richie in [[The Simple Life]], and lives in [[Los Angeles]].

[[Category:1981 births]]
[[Category:Living people]]
[[Category:American television personalities]]</text>
      <sha1>29y9eld00run0zkyi9g5698ijjg8f2z</sha1></revision>
  </page>
  <page>
    <title>London</title><ns>0</ns><id>71</id>
    <revision><id>1071</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1071</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="434" xml:space="preserve">{{Infobox settlement
| name = London
| settlement_type = Capital city
| subdivision_type = Country
| subdivision_name = [[United Kingdom]]
| coordinates = {{coord|51.51|N|0.13|W}}
}}
'''London''' is the capital and largest city of [[England]] and the [[United Kingdom]]. Its museums include the [[National Gallery]] and the [[Tate]], and trains run from it to [[Paris]].

[[Category:Cities in England]]
[[Category:Capitals in Europe]]</text>
      <sha1>cyhw3ci4bl0m95nikvadi8wze247ihn</sha1></revision>
  </page>
  <page>
    <title>England</title><ns>0</ns><id>72</id>
    <revision><id>1072</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1072</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="275" xml:space="preserve">{{Infobox country
| common_name = England
| capital = [[London]]
| official_languages = English
| currency = Pound sterling
}}
'''England''' is a country that is part of the [[United Kingdom]]. Its cities include [[London]] and [[Coventry]].

[[Category:Countries in Europe]]</text>
      <sha1>5ofgppba5zqjc2bwwizw9fnnfpxelgj</sha1></revision>
  </page>
  <page>
    <title>United Kingdom</title><ns>0</ns><id>73</id>
    <revision><id>1073</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1073</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="291" xml:space="preserve">{{Infobox country
| common_name = United Kingdom
| capital = [[London]]
| official_languages = English
| currency = Pound sterling
}}
The '''United Kingdom''' is a country in northwestern Europe, made up of [[England]], Scotland, Wales and Northern Ireland.

[[Category:Countries in Europe]]</text>
      <sha1>il09joj8cesoroa8fd2pyk7ohqb3mem</sha1></revision>
  </page>
  <page>
    <title>United States</title><ns>0</ns><id>74</id>
    <revision><id>1074</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1074</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="327" xml:space="preserve">{{Infobox country
| common_name = United States
| capital = Washington, D.C.
| official_languages = English
| currency = Dollar
}}
The '''United States''' is a country in North America. Its states include [[California]] and [[Texas]], and its largest city is [[New York City|New York]].

[[Category:Countries in North America]]</text>
      <sha1>afgmtcqg7woevn67pd9ufp1ekpstr23</sha1></revision>
  </page>
  <page>
    <title>New York City</title><ns>0</ns><id>75</id>
    <revision><id>1075</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1075</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="376" xml:space="preserve">{{Infobox settlement
| name = New York City
| settlement_type = City
| subdivision_type = Country
| subdivision_name = [[United States]]
| coordinates = {{coord|40.71|N|74.01|W}}
}}
'''New York City''', often called '''New York''', is the largest city in the [[United States]]. [[Paris Hilton]] was born there.

[[Category:Cities in New York (state)]]
[[Category:Port cities]]</text>
      <sha1>5pbk1ytvx3cu75z69nmf9lilsbdcm3w</sha1></revision>
  </page>
  <page>
    <title>Los Angeles</title><ns>0</ns><id>76</id>
    <revision><id>1076</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1076</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="311" xml:space="preserve">{{Infobox settlement
| name = Los Angeles
| settlement_type = City
| subdivision_type = Country
| subdivision_name = [[United States]]
| coordinates = {{coord|34.05|N|118.24|W}}
}}
'''Los Angeles''' is the largest city in [[California]]. [[Hollywood]] is one of its districts.

[[Category:Cities in California]]</text>
      <sha1>imc8sv1oh7j7xyg839l896j1m7e0hbe</sha1></revision>
  </page>
  <page>
    <title>San Francisco</title><ns>0</ns><id>77</id>
    <revision><id>1077</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1077</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="313" xml:space="preserve">{{Infobox settlement
| name = San Francisco
| settlement_type = City
| subdivision_type = Country
| subdivision_name = [[United States]]
| coordinates = {{coord|37.78|N|122.42|W}}
}}
'''San Francisco''' is a city on the coast of northern [[California]].

[[Category:Cities in California]]
[[Category:Port cities]]</text>
      <sha1>eu3b3e2hdsddug2rs3u61voawxpzyja</sha1></revision>
  </page>
  <page>
    <title>Oscars</title><ns>0</ns><id>78</id><redirect title="Academy Awards" />
    <revision><id>1078</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1078</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="28" xml:space="preserve">#REDIRECT [[Academy Awards]]</text>
      <sha1>r2sclz7726zww60jr340tqxu4mtl0ik</sha1></revision>
  </page>
  <page>
    <title>Academy Award</title><ns>0</ns><id>79</id><redirect title="Academy Awards" />
    <revision><id>1079</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1079</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="28" xml:space="preserve">#REDIRECT [[Academy Awards]]</text>
      <sha1>r2sclz7726zww60jr340tqxu4mtl0ik</sha1></revision>
  </page>
  <page>
    <title>Apple Computer</title><ns>0</ns><id>80</id><redirect title="Apple Inc." />
    <revision><id>1080</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1080</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="24" xml:space="preserve">#REDIRECT [[Apple Inc.]]</text>
      <sha1>3ty2ytr3xz98423mj8efiz18khaf28e</sha1></revision>
  </page>
  <page>
    <title>Amazon.com</title><ns>0</ns><id>81</id><redirect title="Amazon (company)" />
    <revision><id>1081</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1081</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="30" xml:space="preserve">#REDIRECT [[Amazon (company)]]</text>
      <sha1>pknustmnagkrs3ynw7e3sqyj17vcbhb</sha1></revision>
  </page>
  <page>
    <title>Kindle</title><ns>0</ns><id>82</id><redirect title="Amazon Kindle" />
    <revision><id>1082</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1082</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="27" xml:space="preserve">#REDIRECT [[Amazon Kindle]]</text>
      <sha1>6plhvc20xhiem67xslikt37v194mssq</sha1></revision>
  </page>
  <page>
    <title>Watercolour</title><ns>0</ns><id>83</id><redirect title="Watercolor painting" />
    <revision><id>1083</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1083</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="33" xml:space="preserve">#REDIRECT [[Watercolor painting]]</text>
      <sha1>d4h4glhuqklkcpfnqfpoi3gutcgcbbq</sha1></revision>
  </page>
  <page>
    <title>Movie</title><ns>0</ns><id>84</id><redirect title="Film" />
    <revision><id>1084</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1084</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="18" xml:space="preserve">#REDIRECT [[Film]]</text>
      <sha1>pcx56u7u3nrdbxepkvt2miy1seaqkff</sha1></revision>
  </page>
  <page>
    <title>NYC</title><ns>0</ns><id>85</id><redirect title="New York City" />
    <revision><id>1085</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1085</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="27" xml:space="preserve">#REDIRECT [[New York City]]</text>
      <sha1>fguwxdk2gcsxqgyjyebxl9aqpn0mg0x</sha1></revision>
  </page>
  <page>
    <title>Big Apple</title><ns>0</ns><id>86</id><redirect title="New York City" />
    <revision><id>1086</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1086</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="27" xml:space="preserve">#REDIRECT [[New York City]]</text>
      <sha1>fguwxdk2gcsxqgyjyebxl9aqpn0mg0x</sha1></revision>
  </page>
  <page>
    <title>Cupertino</title><ns>0</ns><id>87</id><redirect title="Cupertino, California" />
    <revision><id>1087</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1087</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="35" xml:space="preserve">#REDIRECT [[Cupertino, California]]</text>
      <sha1>ii3sowpcyev06be6o53dh4u1t3u7koa</sha1></revision>
  </page>
  <page>
    <title>Monet</title><ns>0</ns><id>88</id><redirect title="Claude Monet" />
    <revision><id>1088</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1088</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="26" xml:space="preserve">#REDIRECT [[Claude Monet]]</text>
      <sha1>82rw4kaz2m46n6eguz1xo6fn6e3gjhn</sha1></revision>
  </page>
  <page>
    <title>USA</title><ns>0</ns><id>89</id><redirect title="United States" />
    <revision><id>1089</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1089</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="27" xml:space="preserve">#REDIRECT [[United States]]</text>
      <sha1>ju80gui3dho5bw70q7obfkdmjkt1i7c</sha1></revision>
  </page>
  <page>
    <title>UK</title><ns>0</ns><id>90</id><redirect title="United Kingdom" />
    <revision><id>1090</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1090</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="28" xml:space="preserve">#REDIRECT [[United Kingdom]]</text>
      <sha1>436yctrqtsupgvrnj65gt781p826dx0</sha1></revision>
  </page>
  <page>
    <title>Woz</title><ns>0</ns><id>91</id><redirect title="Steve Wozniak" />
    <revision><id>1091</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1091</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="27" xml:space="preserve">#REDIRECT [[Steve Wozniak]]</text>
      <sha1>1cj2e1ibyr08a07901b8iycgo505j55</sha1></revision>
  </page>
  <page>
    <title>The Artist</title><ns>0</ns><id>92</id>
    <revision><id>1092</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1092</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="194" xml:space="preserve">'''The Artist''' may refer to:
* [[The Artist (film)|''The Artist'' (film)]], a 2011 French film
* [[The Artist (magazine)|''The Artist'' (magazine)]], a British art magazine

{{disambiguation}}</text>
      <sha1>se51hpt0p8u1z0u6vr9ewl7u4yiwr7r</sha1></revision>
  </page>
  <page>
    <title>Oscar</title><ns>0</ns><id>93</id>
    <revision><id>1093</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1093</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="141" xml:space="preserve">'''Oscar''' may refer to:
* [[Academy Awards]], the film prizes
* [[The Oscar (film)|''The Oscar'' (film)]], a 1966 drama

{{disambiguation}}</text>
      <sha1>49d95xyhhfth1aftxvwf3d0d64irl9z</sha1></revision>
  </page>
  <page>
    <title>Amazon</title><ns>0</ns><id>94</id>
    <revision><id>1094</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1094</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="126" xml:space="preserve">'''Amazon''' may refer to:
* [[Amazon (company)]], an online retailer
* [[Amazon River]], in South America

{{disambiguation}}</text>
      <sha1>mabpdofwefj009utw2wccok7na3p2gn</sha1></revision>
  </page>
  <page>
    <title>Apple (disambiguation)</title><ns>0</ns><id>95</id>
    <revision><id>1095</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1095</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="105" xml:space="preserve">'''Apple''' may refer to:
* [[Apple]], a fruit
* [[Apple Inc.]], a technology company

{{disambiguation}}</text>
      <sha1>9qfb6zn0jprq0tdz3cv03n0wjwgqth0</sha1></revision>
  </page>
  <page>
    <title>Jaguar (disambiguation)</title><ns>0</ns><id>96</id>
    <revision><id>1096</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1096</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="111" xml:space="preserve">'''Jaguar''' may refer to:
* [[Jaguar]], a large cat
* [[Jaguar Cars]], a British car maker

{{disambiguation}}</text>
      <sha1>8mqwrkgmsbqver87sfgvmkk0t2rnoot</sha1></revision>
  </page>
  <page>
    <title>Paris (disambiguation)</title><ns>0</ns><id>97</id>
    <revision><id>1097</id><timestamp>2026-01-01T00:00:00Z</timestamp><contributor deleted="deleted" /><origin>1097</origin><model>wikitext</model><format>text/x-wiki</format>
      <text bytes="178" xml:space="preserve">'''Paris''' may refer to:
* [[Paris]], the capital of France
* [[Paris, Texas]], a city in the United States
* [[Paris Hilton]], an American media personality

{{disambiguation}}</text>
      <sha1>atwnxpvvv46e5a6389odwh4l3mc8ck0</sha1></revision>
  </page>
</mediawiki>
