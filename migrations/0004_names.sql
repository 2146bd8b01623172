CREATE TABLE `names` (
	`guildId` text NOT NULL,
	`personId` text NOT NULL,
	`name` text NOT NULL,
	PRIMARY KEY(`guildId`, `personId`)
);
--> statement-breakpoint
CREATE INDEX `names_by_person` ON `names` (`personId`);--> statement-breakpoint
INSERT OR IGNORE INTO `names` (`guildId`, `personId`, `name`)
SELECT `guildId`, `namesake`, `name` FROM `players`
JOIN `games` ON `games`.`id` = `gameId` JOIN `venues` ON `venues`.`id` = `venueId`
WHERE `guildId` IS NOT NULL AND `namesake` IS NOT NULL ORDER BY `gameId` DESC;--> statement-breakpoint
INSERT OR IGNORE INTO `names` (`guildId`, `personId`, `name`)
SELECT `guildId`, `former`.`value` ->> 'personId', `former`.`value` ->> 'name'
FROM `games` JOIN `venues` ON `venues`.`id` = `venueId`, json_each(iif(json_valid(`formerPlayers`), `formerPlayers`, '[]')) AS `former`
WHERE `guildId` IS NOT NULL ORDER BY `games`.`id` DESC;
