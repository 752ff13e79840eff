/**
 * `Intl` knows offsets but few of the tz database's abbreviations. Each row gives the zones that
 * it covers and their letters by hours east of UTC, as `standard` or `standard/summer`.
 */
const REGIONS: [RegExp, Record<string, string>][] = [
	[/^(Etc\/)?(UTC|UCT|Universal|Zulu)$/, { 0: 'UTC' }],
	[/Seoul|Pyongyang|^ROK/, { 9: 'KST/KDT' }],
	[/Tokyo|^Japan/, { 9: 'JST/JDT' }],
	[/Shanghai|Chongqing|Chungking|Harbin|Taipei|Maca[ou]|^PRC|^ROC/, { 8: 'CST/CDT' }],
	[/Hong_?kong/i, { 8: 'HKT/HKST' }],
	[/Manila/, { 8: 'PST' }],
	[/Kolkata|Calcutta/, { 5.5: 'IST' }],
	[/Karachi/, { 5: 'PKT/PKST' }],
	[/Jakarta|Pontianak|Makassar|Ujung|Jayapura/, { 7: 'WIB', 8: 'WITA', 9: 'WIT' }],
	[/Jerusalem|Tel_Aviv|^Israel/, { 2: 'IST/IDT' }],
	[/Moscow|Simferopol|Kirov|Volgograd|^W-SU/, { 3: 'MSK/MSD', 4: 'MSK' }],
	[/London|Belfast|Jersey|Guernsey|Isle_of_Man|^GB/, { 0: 'GMT/BST' }],
	[/Dublin|^Eire/, { 0: 'GMT/IST' }],
	[/Lisbon|Canary|Madeira|Fae?roe|^Portugal|^WET/, { 0: 'WET/WEST' }],
	[
		/^Europe|^[CEM]ET|Poland|Longyearbyen|Jan_Mayen|Algiers|Tunis|Ceuta/,
		{ 1: 'CET/CEST', 2: 'EET/EEST' }
	],
	[/Cairo|Egypt|Tripoli|Libya|Beirut|Nicosia|Famagusta|Gaza|Hebron/, { 2: 'EET/EEST' }],
	[/Johannesburg|Maseru|Mbabane/, { 2: 'SAST' }],
	[
		/^Africa\/(?!Casablanca|El_Aaiun)|Antananarivo|Comoro|Mayotte/,
		{ 0: 'GMT', 1: 'WAT', 2: 'CAT', 3: 'EAT' }
	],
	[/GMT|Greenwich|Reykjavik|Iceland|St_Helena|Danmarkshavn/, { 0: 'GMT' }],
	[
		/^Australia\/(?!Lord_Howe|LHI)|Macquarie/,
		{ 8: 'AWST/AWDT', 9.5: 'ACST/ACDT', 10: 'AEST/AEDT' }
	],
	[/Auckland|McMurdo|South_Pole|^NZ$/, { 12: 'NZST/NZDT' }],
	[/Guam|Saipan/, { 10: 'ChST' }],
	[/Pago_Pago|Midway|Samoa/, { '-11': 'SST' }],
	[/Havana|^Cuba/, { '-5': 'CST/CDT' }],
	// South America's zones have no letters.
	[
		/Bogota|Lima|Guayaquil|Caracas|La_Paz|Santiago|Asuncion|Guyana|Manaus|Boa_Vista|Porto_|Cuiaba|Campo_Grande|Rio_Branco|Eirunepe/,
		{}
	],
	[
		/^(America|US|Canada|Mexico)\/|^[ECMPH]ST|Honolulu|Johnston|Bermuda|Jamaica|Navajo/,
		{
			'-10': 'HST/HDT',
			'-9': 'AKST/AKDT',
			'-8': 'PST/PDT',
			'-7': 'MST/MDT',
			'-6': 'CST/CDT',
			'-5': 'EST/EDT',
			'-4': 'AST/ADT',
			'-3.5': 'NST/NDT'
		}
	]
];

function inDigits(offset: number): string {
	const minutes = Math.round(Math.abs(offset) / 60);
	const digits = String(Math.floor(minutes / 60) * 100 + (minutes % 60)).padStart(4, '0');
	return (offset < 0 ? '-' : '+') + digits.replace(/00$/, '');
}

export function abbreviate(zone: string, offset: number, summer: boolean): string {
	const letters = REGIONS.find(([zones]) => zones.test(zone))?.[1];
	const standardHours = offset / 3600 - Number(summer);
	return letters?.[standardHours]?.split('/')[Number(summer)] ?? inDigits(offset);
}
